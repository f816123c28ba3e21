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

    let [bash, zsh, fish, powershell] = ["bash", "zsh", "fish", "powershell"]
        .map(|shell| run(&format!("completions {shell}"), "").out);
    let (page, docs) = (run("man", "").out, include_str!("../../docs/command-line.md"));
    for command in commands {
        assert!(bash.contains(&format!("bulls,{command})")), "{command}");
        assert!(zsh.contains(&format!("'{command}:")), "{command}");
        assert!(fish.contains(&format!("-a \"{command}\"")), "{command}");
        assert!(powershell.contains(&format!("'bulls;{command}'")), "{command}");
        assert!(page.contains(&format!("BULLS {}\"", command.to_uppercase())), "{command}");
        let rows = [' ', '`'].map(|end| format!("| `bulls {command}{end}"));
        assert!(rows.iter().any(|row| docs.contains(row)), "{command}");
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
    for part in [
        "EXIT STATUS",
        "BULLS_DATA_DIR",
        "bulls.db",
        "minimax",
        ".TH bulls 6",
        "\nbulls play [OPTIONS]\n",
    ] {
        assert!(page.contains(part), "{part}");
    }
}
