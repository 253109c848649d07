//! The Korean for the words that clap itself adds, whose English is clap's.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

/// `command` with Korean headings and built-in flags.
pub fn command(command: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut command =
        with_arguments(command.disable_version_flag(true).arg(version.help("버전을 출력합니다")));
    // The `help` subcommand exists only once the command is built.
    command.build();
    let about_help = |help: Command| help.about("이 도움말이나 지정한 명령의 도움말을 출력합니다");
    command.mut_subcommand("help", |help| {
        with_headings(about_help(help)).mut_subcommand("help", about_help)
    })
}

fn with_arguments(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    // Under a heading of ours, clap would sort the positional arguments by name.
    let mut places = 0..;
    let in_order = |arg: Arg| {
        if arg.is_positional() { arg.display_order(places.next().unwrap_or_default()) } else { arg }
    };
    with_headings(command)
        .disable_help_flag(true)
        .arg(help.help("도움말을 출력합니다").display_order(101))
        .mut_args(argument)
        .mut_args(in_order)
        .mut_subcommands(with_arguments)
}

fn with_headings(command: Command) -> Command {
    let heading = *command.get_styles().get_usage();
    let usage = format!("{heading}사용법:{heading:#} {{usage}}");
    command
        .help_template(format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading("명령")
}

fn argument(arg: Arg) -> Arg {
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if let [default] = arg.get_default_values() {
        help += &format!(" [기본값: {}]", default.display());
    }
    let values = arg.get_possible_values();
    if arg.get_action().takes_values() && !values.is_empty() {
        let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
        help += &format!(" [가능한 값: {}]", names.join(", "));
    }
    let heading = if arg.is_positional() { "인자" } else { "옵션" };
    let hidden = arg.get_action().takes_values();
    arg.help(help).help_heading(heading).hide_default_value(hidden).hide_possible_values(hidden)
}

/// What went wrong, or `None` if `error` is only help or the version.
pub fn error(error: &clap::Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let shown = |kind| context(kind).unwrap_or_default().escape_debug().to_string();
    let (arg, value) = (shown(ContextKind::InvalidArg), shown(ContextKind::InvalidValue));
    let mut lines = vec![match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: '{}'", shown(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "실행할 명령을 적어야 합니다".into(),
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: '{arg}'"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {arg}"),
        ErrorKind::ArgumentConflict if shown(ContextKind::PriorArg) == arg => {
            format!("한 번만 쓸 수 있는 인자입니다: '{arg}'")
        }
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없는 인자입니다: {arg}, {}", shown(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("'{arg}'에 값을 적어야 합니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("'{arg}'에 쓸 수 없는 값입니다: '{value}'")
        }
        ErrorKind::InvalidUtf8 => "인자에 읽을 수 없는 문자가 있습니다".into(),
        _ => "인자가 올바르지 않습니다".into(),
    }];
    lines.extend(std::error::Error::source(error).map(|cause| format!("  {cause}")));
    lines.extend(context(ContextKind::ValidValue).map(|values| format!("  가능한 값: {values}")));
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    lines.extend(
        similar.into_iter().filter_map(context).map(|name| format!("  비슷한 이름: {name}")),
    );
    lines.extend(
        context(ContextKind::Usage)
            .map(|usage| format!("\n{}", usage.replacen("Usage:", "사용법:", 1))),
    );
    Some(lines.join("\n") + "\n\n자세한 내용은 '--help'로 확인하세요.")
}
