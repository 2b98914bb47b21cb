//! One file for each command.

mod check;
mod completions;
mod count;
mod grade;
mod graph;
pub mod judge;
pub mod layers;
mod licenses;
mod play;
mod search;
mod show;
mod solve;
mod tasks;
mod web;

use anyhow::Result;

use crate::report::Status;

const EXAMPLES: &str = "\
Examples:
  hanoi solve 4                       The moves for four discs
  hanoi count 64                      How many moves 64 discs take
  hanoi show 6 --to colors --after 20 The board in the middle of a solution
  hanoi search 3 --trace              Uniform-cost search, step by step
  hanoi check 3 answer.txt            What is wrong with a move list
  hanoi play 5                        The game

Exit status: 0 done; 1 the answer is no; 2 bad input, an I/O error or a limit.";

/// Exact answers to the Tower of Hanoi, at any size
#[derive(Debug, clap::Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Count(count::Args),
    Solve(solve::Args),
    Show(show::Args),
    Search(search::Args),
    Graph(graph::Args),
    Layers(layers::Args),
    Check(check::Args),
    Grade(grade::Args),
    Judge(judge::Args),
    Tasks(tasks::Args),
    Play(play::Args),
    Web(web::Args),
    Completions(completions::Args),
    Licenses(licenses::Args),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::Count(args) => count::run(&args),
            Command::Solve(args) => solve::run(&args),
            Command::Show(args) => show::run(&args),
            Command::Search(args) => search::run(&args),
            Command::Graph(args) => graph::run(&args),
            Command::Layers(args) => layers::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Grade(args) => grade::run(&args),
            Command::Judge(args) => judge::run(&args),
            Command::Tasks(args) => tasks::run(&args),
            Command::Play(args) => play::run(&args),
            Command::Web(args) => web::run(&args),
            Command::Completions(args) => completions::run(&args),
            Command::Licenses(args) => licenses::run(&args),
        }
    }
}

/// Complete searches of the Tower of Hanoi, across the ranks of an MPI job
#[derive(Debug, clap::Parser)]
#[command(name = "hanoi-mpi", bin_name = "hanoi-mpi", version, max_term_width = 100)]
#[command(after_help = "Example:\n  mpirun -n 8 hanoi-mpi layers 22 --pegs 4 --checkpoint saved")]
pub enum RankCli {
    Layers(layers::Args),
}
