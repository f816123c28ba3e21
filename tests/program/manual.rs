//! Help, completions and the man page.

use crate::home::run;

#[test]
fn every_command_is_in_the_completions_the_man_page_and_the_docs() {
    let help = run("--help", "").out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() >= 12 && help.contains("Examples:"));

    let scripts = ["bash", "zsh", "fish", "powershell"]
        .map(|shell| run(&format!("completions {shell}"), "").out);
    let (page, docs) = (run("man", "").out, include_str!("../../docs/command-line.md"));
    for command in commands {
        assert!(scripts.iter().all(|script| script.contains(command)));
        assert!(page.contains(&format!("BULLS {}", command.to_uppercase())));
        assert!(docs.contains(&format!("bulls {command}")), "{command}");
    }
    run("completions dos", "").is_refusal(2, "bash");
}

#[test]
fn completions_offer_no_files_and_the_man_page_is_whole() {
    for (shell, files) in
        [("bash", "compgen -f"), ("bash", "-o default"), ("zsh", "_default"), ("zsh", "_files")]
    {
        assert!(!run(&format!("completions {shell}"), "").out.contains(files), "{shell} {files}");
    }
    let page = run("man", "").out;
    for part in ["EXIT STATUS", "BULLS_DATA_DIR", "bulls.db", "minimax"] {
        assert!(page.contains(part), "{part}");
    }
}
