//! The ratios that the rows should not pass.

use crate::rows::Row;
use crate::setting::Setting;

/// A table, the start of a row's name, and the target. The first that fits counts.
type Targets = &'static [(&'static str, &'static str, f64)];

const ON_DISK: Targets = &[
    ("Generator", "10000×10000", 0.7),
    ("Generator", "7919×3331", 0.8),
    ("Generator", "1000×1000 ", 0.9),
    ("Solver", "10000×10000 our perfect", 1.4),
    ("Solver", "10000×10000 our imperfect", 1.45),
    ("Solver", "10000×10000 kruskal", 1.25),
    ("Solver", "10000×10000 backtracker", 2.0),
    ("Solver", "10000×10000 braid", 1.6),
    ("Solver", "10000×10000 open", 1.4),
    ("Solver", "10000×10000 snake", 6.5),
    ("Solver", "2000×2000 our imperfect", 1.7),
    ("Solver", "1000×1000 our perfect", 1.1),
    ("Solver", "1000×1000 our imperfect", 1.15),
    ("Solver", "1000×1000 backtracker", 1.45),
    ("Solver", "1000×1000 braid", 1.15),
    ("Solver", "1000×1000 open", 1.08),
];

const IN_MEMORY: Targets = &[
    ("Generator", "10000×10000", 1.25),
    ("Generator", "7919×3331", 1.25),
    ("Generator", "1000×1000 ", 1.1),
    ("Generator", "1000000×50", 1.6),
    ("Generator", "50×1000000", 1.8),
    ("Solver", "10000×10000 our", 1.8),
    ("Solver", "10000×10000 kruskal", 1.6),
    ("Solver", "10000×10000 backtracker", 2.5),
    ("Solver", "10000×10000 binary-tree", 1.4),
    ("Solver", "10000×10000 snake", 5.0),
    ("Solver", "10000×10000 braid", 1.8),
    ("Solver", "10000×10000 open", 1.5),
    ("Solver", "10000×10000 random30", 1.8),
    ("Solver", "10000×10000 walled", 0.4),
    ("Solver", "10000×10000 cut", 1.1),
    ("Solver", "1000×1000 our perfect", 1.3),
    ("Solver", "1000×1000 our imperfect", 1.35),
    ("Solver", "1000×1000 backtracker", 1.5),
    ("Solver", "1000×1000 braid", 1.35),
    ("Solver", "1000×1000 open", 1.15),
    ("Other mazes", "6007×5503 upright snake", 6.0),
    ("Other mazes", "6007×5503", 3.0),
    ("Other mazes", "600011×53", 3.0),
    ("Other mazes", "53×600011", 3.0),
    ("Routes", "1000×1000 generate", 1.25),
    ("Routes", "10000×10000 generator into", 1.25),
    ("Routes", "10000×10000 CRLF", 1.25),
    ("Routes", "10000×10000 final newline", 1.25),
    ("Routes", "10000×10000", 2.0),
    ("Algorithms", "4001×4001", 150.0),
    ("Toolbox", "10000×10000 file, our imperfect: `check`", 4.0),
    ("Toolbox", "10000×10000 file, our imperfect: `draw -o a.png`", 25.0),
    ("Toolbox", "10000×10000 file, cut: `draw -o a.png`", 25.0),
    ("Toolbox", "7001×5003 file, hash: `solve`", 3.0),
    ("Toolbox", "3000×3000 file, boxes: `solve`", 25.0),
    ("Toolbox", "10000×10000 `solve`, against `solver`", 2.0),
    ("Toolbox", "`grade`", 10.0),
];

pub fn target(setting: Setting, table: &str, row: &Row) -> Option<f64> {
    let listed = |targets: Targets| {
        let fitting = targets.iter().find(|(title, name, _)| *title == table && row.name.starts_with(name));
        fitting.map(|&(_, _, target)| target)
    };
    let is_a_program = table == "Generator" || table == "Solver";
    match setting {
        Setting::Disk => listed(ON_DISK),
        Setting::Memory => listed(IN_MEMORY),
        Setting::Busy => is_a_program.then_some(1.2),
        Setting::Cpu => (is_a_program && row.name.starts_with("10000×10000")).then_some(1.3),
        Setting::Unaligned => (table == "Solver").then_some(1.1),
    }
}
