use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::replay::{Replay, json, page, plain, terminal};
use crate::{Status, input, output, problems, text};

/// Watch the simulation step by step
///
/// On a terminal, step with the arrow keys and press ? for the rest. Into a pipe or a file, the
/// steps are printed as plain text.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab replay 23289 case.in
  gridlab replay 17822 case.in --mistake floored-mean
  gridlab gen 20057 | gridlab replay 20057 --html tornado.html")]
pub struct Args {
    /// The problem's number or crate name
    id: String,
    /// The input file [default: standard input]
    input: Option<PathBuf>,
    /// Show a run with this mistake beside the right one; may be repeated
    #[arg(long, value_name = "NAME")]
    mistake: Vec<String>,
    /// Open at this round; 0 is the start [default: 0, or where the two runs first differ]
    #[arg(long, value_name = "N")]
    round: Option<u32>,
    /// Write one web page that works offline; only such a page is ever replaced
    #[arg(long, value_name = "OUT", conflicts_with = "json")]
    html: Option<PathBuf>,
    /// Print the steps as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let problem = problems::find(&self.id)?;
        let mistakes = problems::mistakes(problem, &self.mistake)?;
        let input = input::load(problem, self.input.as_deref())?;
        let replay = Replay::record(problem, self.input_name(), &input, mistakes);
        let asked = self.round.map(|round| replay.start_of(round.into())).transpose()?;
        let opening = asked.unwrap_or_else(|| replay.opening());

        if let Some(path) = &self.html {
            page::save(&replay, opening, path)?;
            output::note(format_args!("Wrote {}; open it in a browser.", text::path(path)));
        } else if self.json {
            print(|out| json::write(&replay, asked.unwrap_or(0), out))?;
        } else if io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|it| it != "dumb") {
            terminal::watch(&replay, opening)?;
        } else {
            print(|out| plain::write(&replay, opening, out))?;
        }
        Ok(Status::Fine)
    }

    /// Without its folders, which a shared page should not give away.
    fn input_name(&self) -> String {
        let name = self.input.as_deref().and_then(Path::file_name).filter(|&name| name != "-");
        name.map_or("standard input".into(), |name| text::path(name.as_ref()))
    }
}

/// A replay is long, so a reader that has seen enough, such as `head`, is no error.
fn print(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> Result<()> {
    output::stream(write).or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}
