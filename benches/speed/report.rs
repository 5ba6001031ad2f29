//! The table of times beside the peers'.

const PEERS: &str = include_str!("../peers-h100.tsv");
/// How many of the peers' rows, from the top, the headline is over.
pub const HEADLINE_ROWS: usize = 27;

pub struct Row {
    pub name: String,
    pub microseconds: f64,
    /// The bytes of its inputs and outputs; 0 where that says nothing.
    pub bytes: usize,
    pub npp: Option<f64>,
}

impl Row {
    pub fn new(name: impl Into<String>, microseconds: f64) -> Self {
        Self { name: name.into(), microseconds, bytes: 0, npp: None }
    }

    /// Its place in the peers' file, the floor, and the best peer's time.
    fn peers(&self) -> Option<(usize, Option<f64>, f64)> {
        let rows = PEERS.lines().filter(|line| !line.starts_with('#')).skip(1);
        let (index, times) = rows
            .enumerate()
            .find_map(|(index, line)| Some((index, line.strip_prefix(&self.name)?.strip_prefix('\t')?)))?;
        let mut times = times.split('\t').map(|time| time.parse::<f64>().ok());
        Some((index, times.next()?, times.flatten().chain(self.npp).reduce(f64::min)?))
    }
}

pub const HEADING: &str = "workload\tus\tGB/s\tx floor\tspeedup\tnpp us";

impl std::fmt::Display for Row {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let cell = |value: Option<f64>, digits: usize| value.map_or("-".into(), |value| format!("{value:.digits$}"));
        let (time, peers) = (self.microseconds, self.peers());
        let rate = cell((self.bytes > 0).then(|| self.bytes as f64 / time / 1000.0), 0);
        let (floor, best) = (peers.and_then(|peers| peers.1), peers.map(|peers| peers.2));
        let ratios = [floor.map(|floor| time / floor), best.map(|best| best / time)].map(|ratio| cell(ratio, 2));
        write!(f, "{}\t{time:.1}\t{rate}\t{}\t{}", self.name, ratios.join("\t"), cell(self.npp, 1))
    }
}

pub fn summary(rows: &[Row]) -> String {
    let headline: Vec<(f64, f64)> = rows
        .iter()
        .filter_map(|row| row.peers().filter(|peers| peers.0 < HEADLINE_ROWS).map(|peers| (row.microseconds, peers.2)))
        .collect();
    let mean = |of: fn(&(f64, f64)) -> f64| {
        (headline.iter().map(|row| of(row).ln()).sum::<f64>() / headline.len() as f64).exp()
    };
    let (count, time, speedup) = (headline.len(), mean(|row| row.0), mean(|row| row.1 / row.0));
    format!(
        "# Geometric mean of {count} of the first {HEADLINE_ROWS}: {time:.2} us, {speedup:.2} times as fast as the best peer on an H100 at 3840x2160"
    )
}
