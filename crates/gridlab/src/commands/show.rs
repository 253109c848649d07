use std::io::{self, Write};

use anyhow::Result;
use lab_kit::Problem;

use crate::output::{self, BOLD};
use crate::{Status, problems};

/// Show a problem's rules, limits and known mistakes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlab show 17822")]
pub struct Args {
    /// The problem's number or crate name
    id: String,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let problem = problems::find(&self.id)?;
        output::stream(|out| describe(problem, out))?;
        Ok(Status::Fine)
    }
}

fn describe(problem: &dyn Problem, out: &mut dyn Write) -> io::Result<()> {
    let about = problem.about();
    writeln!(out, "{BOLD}{} {} ({}){BOLD:#}", about.id(), about.title, about.korean_title)?;
    if let Some(link) = about.link() {
        writeln!(out, "{link}")?;
    }
    let strict = if about.extra_time { "" } else { " in every language" };
    let seconds = about.time_limit.as_secs_f64();
    writeln!(out, "Time limit {seconds} s{strict}. Memory limit {} MB.", about.memory_limit_mb)?;

    for heading in ["Rules", "Input"] {
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
        for line in section(about.readme, heading).lines().filter(|line| !line.starts_with("```")) {
            writeln!(
                out,
                "{}",
                format!("  {}", line.replace("**", "").replace('`', "")).trim_end()
            )?;
        }
    }

    writeln!(out, "\n{BOLD}Known mistakes{BOLD:#}")?;
    let width = problem.mistakes().iter().map(|mistake| mistake.name.len()).max().unwrap_or(0);
    for mistake in problem.mistakes() {
        writeln!(
            out,
            "{}",
            output::paragraph(&format!("  {:width$}  ", mistake.name), mistake.wrong)
        )?;
    }
    writeln!(out, "\n{BOLD}Shapes for `gridlab gen`{BOLD:#}")?;
    writeln!(out, "{}", output::paragraph("  ", &problem.shapes().join(", ")))
}

/// The text under a second-level heading of a README.
fn section<'a>(readme: &'a str, heading: &str) -> &'a str {
    let mut sections = readme.split("\n## ").filter_map(|section| section.split_once('\n'));
    sections.find(|(title, _)| title.trim() == heading).map_or("", |(_, body)| body.trim())
}
