//! The classic maze algorithms, one a file. Each yields rows of doors to the generator's own printer.

mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod field;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

use dante::generator::{Carver, Pipeline, Random, Rooms};
use dante::program::Error;

use crate::args::{columns, Args};
use crate::os::check_memory;
use crate::progress::Progress;
use field::Field;

/// The first is the default.
const ALGORITHMS: [Algorithm; 10] = [
    SHUFFLE,
    backtracker::BACKTRACKER,
    hunt_and_kill::HUNT_AND_KILL,
    binary_tree::BINARY_TREE,
    sidewinder::SIDEWINDER,
    eller::ELLER,
    wilson::WILSON,
    kruskal::KRUSKAL,
    prim::PRIM,
    division::DIVISION,
];

const SHUFFLE: Algorithm = Algorithm {
    name: "shuffle",
    summary: "the default: the generator's own, and by far the quickest",
    method: Method::Streaming(|rooms, random| Box::new(Pipeline::new(rooms, random))),
};

#[derive(Clone, Copy)]
pub struct Algorithm {
    name: &'static str,
    summary: &'static str,
    method: Method,
}

#[derive(Clone, Copy)]
enum Method {
    /// Works a row at a time, in memory that follows the width.
    Streaming(fn(Rooms, &mut Random) -> Box<dyn Carver>),
    /// Carves the whole maze first.
    Whole { carve: fn(&mut Field, &mut Random, &mut Progress), bytes_per_room: usize },
}

/// The algorithm that `--algorithm` names, or else the default.
pub fn chosen(args: &Args) -> Result<Algorithm, Error> {
    let named = args.choice("--algorithm", &ALGORITHMS.map(|algorithm| (algorithm.name, algorithm)))?;
    Ok(named.unwrap_or(ALGORITHMS[0]))
}

/// The part of a help that lists the algorithms.
pub fn help() -> String {
    let summaries = ALGORITHMS.map(|algorithm| match algorithm.method {
        Method::Streaming(_) => format!("{} (streams)", algorithm.summary),
        Method::Whole { .. } => algorithm.summary.to_owned(),
    });
    let names = ALGORITHMS.iter().map(|algorithm| algorithm.name.to_owned());
    format!("Algorithms:\n{}", columns(names.zip(summaries.iter().map(String::as_str))))
}

impl Algorithm {
    pub fn start(
        self,
        rooms: Rooms,
        random: &mut Random,
        progress: &mut Progress,
    ) -> Result<Box<dyn Carver>, Error> {
        let (carve, bytes_per_room) = match self.method {
            Method::Streaming(start) => return Ok(start(rooms, random)),
            Method::Whole { carve, bytes_per_room } => (carve, bytes_per_room),
        };
        check_memory(bytes_per_room * Field::length(rooms))
            .map_err(|lack| Error::Refused(format!("{lack}; shuffle needs almost none")))?;
        let mut field = Field::new(rooms);
        carve(&mut field, random, progress);
        Ok(Box::new(field))
    }
}

/// An even chance.
#[inline]
fn coin(random: &mut Random) -> bool {
    random.bits() & 1 == 1
}
