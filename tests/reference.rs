//! A maze as a byte for each cell, with the plainest possible algorithms. It shares no code with the library.

use std::collections::VecDeque;

/// A row and a column.
pub type At = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<u8>,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Empty,
    Ragged { line: usize, cells: usize, expected: usize },
    Byte { line: usize, column: usize, byte: u8 },
}

#[derive(Debug, PartialEq)]
pub struct Facts {
    pub free: usize,
    pub regions: usize,
    pub loops: usize,
    pub open_blocks: usize,
    pub wall_blocks: usize,
    pub islands: usize,
    pub dead_ends: usize,
    pub longest_run: usize,
}

impl Maze {
    pub fn from_fn(width: usize, height: usize, mut is_free: impl FnMut(usize, usize) -> bool) -> Self {
        let cells = (0..width * height).map(|at| if is_free(at / width, at % width) { b'*' } else { b'X' });
        Self { width, height, cells: cells.collect() }
    }

    /// Reads exact output: equal rows, and no final newline.
    pub fn exact(text: &[u8]) -> Self {
        let rows: Vec<_> = text.split(|&byte| byte == b'\n').collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len() && !row.is_empty()), "not a rectangle");
        let cells = rows.concat();
        assert!(cells.iter().all(|byte| b"X*o".contains(byte)), "not a maze");
        Self { width: rows[0].len(), height: rows.len(), cells }
    }

    /// Reads every form that the solver accepts.
    pub fn parse(text: &[u8]) -> Result<Self, Refusal> {
        let text = text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(text);
        let (mut rows, mut gap): (Vec<Vec<u8>>, _) = (Vec::new(), None);
        for (text, line) in text.split_inclusive(|&byte| byte == b'\n').zip(1..) {
            let text = text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text);
            let cells = text.iter().take_while(|byte| b"Xx*o".contains(byte)).count();
            let end = cells + text[cells..].iter().take_while(|byte| b" \t".contains(byte)).count();
            let lone_return = text.get(end) == Some(&b'\r');
            if let Some(line) = gap.filter(|_| cells > 0 || (end < text.len() && !lone_return)) {
                return Err(Refusal::Ragged { line, cells: 0, expected: rows[0].len() });
            } else if end < text.len() {
                let at = if lone_return { end } else { cells };
                return Err(Refusal::Byte { line, column: at + 1, byte: text[at] });
            } else if cells == 0 {
                gap = gap.or((!rows.is_empty()).then_some(line));
            } else if rows.first().is_some_and(|first| first.len() != cells) {
                return Err(Refusal::Ragged { line, cells, expected: rows[0].len() });
            } else {
                rows.push(
                    text[..cells].iter().map(|byte| if b"Xx".contains(byte) { b'X' } else { b'*' }).collect(),
                );
            }
        }
        let width = rows.first().ok_or(Refusal::Empty)?.len();
        Ok(Self { width, height: rows.len(), cells: rows.concat() })
    }

    pub fn text(&self) -> Vec<u8> {
        self.cells.chunks(self.width).collect::<Vec<_>>().join(&b'\n')
    }

    pub fn finish(&self) -> At {
        (self.height - 1, self.width - 1)
    }

    pub fn is_free(&self, (row, column): At) -> bool {
        row < self.height && column < self.width && self.cells[row * self.width + column] != b'X'
    }

    pub fn set(&mut self, (row, column): At, cell: u8) {
        self.cells[row * self.width + column] = cell;
    }

    pub fn all(&self) -> impl Iterator<Item = At> {
        let width = self.width;
        (0..self.cells.len()).map(move |at| (at / width, at % width))
    }

    pub fn neighbours(&self, (row, column): At) -> impl Iterator<Item = At> + '_ {
        let around = [
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
        ];
        around.into_iter().filter(|&at| self.is_free(at))
    }

    fn spread(&self, from: At, steps: &mut [Option<usize>]) {
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((at, distance)) = queue.pop_front() {
            if self.is_free(at) && steps[at.0 * self.width + at.1].is_none() {
                steps[at.0 * self.width + at.1] = Some(distance);
                queue.extend(self.neighbours(at).map(|next| (next, distance + 1)));
            }
        }
    }

    pub fn steps(&self, from: At, to: At) -> Option<usize> {
        let mut steps = vec![None; self.cells.len()];
        self.spread(from, &mut steps);
        steps[to.0 * self.width + to.1]
    }

    /// Asserts that `solved` is this maze with exactly a path of that many steps marked.
    pub fn assert_solved(&self, solved: &[u8], from: At, to: At, steps: usize) {
        let solved = Self::exact(solved);
        assert!(
            Self::from_fn(solved.width, solved.height, |row, column| solved.is_free((row, column))) == *self
        );
        let marks = solved.marks();
        assert_eq!(marks.steps(from, to), Some(steps));
        assert_eq!(marks.all().filter(|&at| marks.is_free(at)).count(), steps + 1);
    }

    /// The maze whose free cells are this one's marks.
    pub fn marks(&self) -> Self {
        Self::from_fn(self.width, self.height, |row, column| self.cells[row * self.width + column] == b'o')
    }

    /// The first free cell that the first of all cannot reach.
    pub fn first_cut_off(&self) -> Option<At> {
        let mut steps = vec![None; self.cells.len()];
        self.spread(self.all().find(|&at| self.is_free(at))?, &mut steps);
        self.all().find(|&at| self.is_free(at) && steps[at.0 * self.width + at.1].is_none())
    }

    /// The first free cell whose north and west neighbours are joined by the cells before it.
    pub fn first_on_loop(&self) -> Option<At> {
        let mut sets: Vec<usize> = (0..self.cells.len()).collect();
        for at in self.all().filter(|&at| self.is_free(at)) {
            let own = at.0 * self.width + at.1;
            for (row, column) in self.neighbours(at).filter(|&other| other < at) {
                let mut root = row * self.width + column;
                while sets[root] != root {
                    root = sets[root];
                }
                if root == own {
                    return Some(at);
                }
                sets[root] = own;
            }
        }
        None
    }

    pub fn facts(&self) -> Facts {
        let free: Vec<At> = self.all().filter(|&at| self.is_free(at)).collect();
        let (mut steps, mut regions) = (vec![None; self.cells.len()], 0);
        for &at in &free {
            if steps[at.0 * self.width + at.1].is_none() {
                self.spread(at, &mut steps);
                regions += 1;
            }
        }
        let loops =
            free.iter().map(|&at| self.neighbours(at).count()).sum::<usize>() / 2 + regions - free.len();
        let blocks = |free: bool| {
            let inner = self.all().filter(|&(row, column)| row > 0 && column > 0);
            inner
                .filter(|&(r, c)| {
                    [(r, c), (r - 1, c), (r, c - 1), (r - 1, c - 1)].map(|at| self.is_free(at)) == [free; 4]
                })
                .count()
        };
        Facts {
            free: free.len(),
            regions,
            loops,
            open_blocks: blocks(true),
            wall_blocks: blocks(false),
            islands: loops - blocks(true),
            dead_ends: free.iter().filter(|&&at| self.neighbours(at).count() == 1).count(),
            longest_run: self.longest_run_across().max(self.transposed().longest_run_across()),
        }
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |row, column| self.is_free((column, row)))
    }

    fn longest_run_across(&self) -> usize {
        let runs = |row: &[u8]| {
            row.split(|&cell| cell == b'X').chain(row.split(|&cell| cell != b'X')).map(<[u8]>::len).max()
        };
        self.cells.chunks(self.width).filter_map(runs).max().unwrap()
    }

    /// The widest gap in the share of free cells between two groups of columns, or rows, of the same parity.
    pub fn seam(&self) -> f64 {
        let across = |maze: &Self| {
            let share = |group: usize| {
                let columns = (32..maze.width - 32).filter(|column| column % 32 == group);
                let cells: Vec<At> =
                    columns.flat_map(|column| (0..maze.height).map(move |row| (row, column))).collect();
                cells.iter().filter(|&&at| maze.is_free(at)).count() as f64 / cells.len() as f64
            };
            let shares: Vec<f64> = (0..32).map(share).collect();
            let pairs = (0..32).flat_map(|a| (a % 2..32).step_by(2).map(move |b| (a, b)));
            pairs.map(|(a, b)| shares[a] - shares[b]).fold(0.0, f64::max)
        };
        across(self).max(across(&self.transposed()))
    }
}
