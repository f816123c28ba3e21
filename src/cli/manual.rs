//! Shell completions and the man page, both made from the definitions in [`super::args`].

use std::io::{self, Write};

use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use crate::text::t;

const GAMES_SECTION: &str = "6";

pub fn completions(shell: Shell) -> io::Result<()> {
    // Given a closed pipe directly, clap_complete panics.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut without_files(Cli::command()), "bulls", &mut script);
    // No argument is ever a file, but these shells offer files unless they are told not to.
    let script = String::from_utf8_lossy(&script);
    let script = match shell {
        Shell::Bash => script.replace(" -o bashdefault -o default", ""),
        Shell::Fish => format!("{script}complete -c bulls -f\n"),
        _ => script.into_owned(),
    };
    io::stdout().write_all(script.as_bytes())
}

fn without_files(command: clap::Command) -> clap::Command {
    command.mut_args(without_file_hint).mut_subcommands(without_files)
}

fn without_file_hint(argument: clap::Arg) -> clap::Arg {
    if argument.get_action().takes_values() {
        argument.value_hint(ValueHint::Other)
    } else {
        argument
    }
}

/// Prints one page, with a section for each command.
pub fn man_page() -> io::Result<()> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let man = Man::new(root.clone()).section(GAMES_SECTION);
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    describe(&root, &mut page)?;
    for command in root.get_subcommands() {
        let mut section = Vec::new();
        describe(command, &mut section)?;
        writeln!(page, ".SH \"BULLS {}\"", command.get_name().to_uppercase())?;
        // The headings within a command's section become subheadings.
        let section = String::from_utf8_lossy(&section).replace(".SH ", ".SS ");
        page.extend(section.bytes());
    }
    define("EXIT STATUS", &t!("man-exit-status"), &mut page)?;
    define("ENVIRONMENT", &t!("man-environment"), &mut page)?;
    define("FILES", &t!("man-files"), &mut page)?;
    io::stdout().write_all(&page)
}

/// Writes a section of definitions. Each line of `entries` reads `term | meaning`.
fn define(heading: &str, entries: &str, page: &mut Vec<u8>) -> io::Result<()> {
    writeln!(page, ".SH \"{heading}\"")?;
    for (term, meaning) in entries.lines().filter_map(|entry| entry.split_once(" | ")) {
        writeln!(page, ".TP\n\\fB{term}\\fR\n{}", meaning.replace('-', "\\-"))?;
    }
    Ok(())
}

fn describe(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(command.clone());
    // The library's own synopsis leaves out the value of every flag.
    let usage = command.clone().render_usage().to_string();
    let synopsis = usage.find("bulls").map_or("", |start| &usage[start..]);
    writeln!(page, ".SH SYNOPSIS\n{}", synopsis.replace('-', "\\-"))?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    if let Some(examples) = command.get_after_help() {
        writeln!(page, ".PP\n.nf\n{}\n.fi", examples.to_string().replace('-', "\\-"))?;
    }
    Ok(())
}
