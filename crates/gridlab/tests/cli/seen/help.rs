use super::Transcript;

#[test]
fn help_reads_as_pinned_for_every_command_that_it_lists() {
    let overview = Transcript::new().run("--help");
    let listed = overview.text.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<String> =
        listed.map_while(|line| Some(line.split_whitespace().next()?.into())).collect();
    assert!(commands.contains(&"judge".into()), "{commands:?}");
    let commands = commands.iter().filter(|&command| command != "help");
    commands.fold(overview, |so_far, command| so_far.run(&format!("{command} --help"))).pin("help");
}

#[test]
fn show_reads_as_pinned() {
    Transcript::new().run("show 17822").run("show 17837").pin("show");
}
