//! A run as a text file: its start and inputs, and what it claims they lead to. See `docs/replays.md`.

use super::heightmap::HeightMap;
use super::input::Input;
use super::rules::Rules;
use super::run::{MOST_TICKS, MOST_WORK, Outcome, Run, TICKS_PER_CHECKPOINT};
use super::state::{Kind, LARGEST_SEED, Start};
use super::text;
use serde::{Deserialize, de::IgnoredAny};
use std::collections::BTreeMap;
use std::sync::Arc;
use toml::Spanned;

pub const FORMAT: i64 = 1;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapId {
    pub name: String,
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub kind: Kind,
    pub seed: u64,
    pub rules: Rules,
    /// One for each tick.
    pub inputs: Vec<Input>,
    pub map: Option<MapId>,
    pub code: Option<String>,
    /// Why the run does not count for the table of best scores.
    pub practice: Option<String>,
    pub checkpoints: Vec<(u32, String)>,
    pub result: Option<Outcome>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    game: String,
    seed: u64,
    inputs: Vec<Spanned<Vec<i64>>>,
    rules: Option<BTreeMap<String, Spanned<IgnoredAny>>>,
    map: Option<MapId>,
    code: Option<String>,
    practice: Option<String>,
    #[serde(default)]
    checkpoints: Vec<(u32, String)>,
    result: Option<Outcome>,
}

impl Replay {
    /// The whole of a run, wherever in it the game now stands.
    pub fn of(run: &mut Run, practice: Option<String>) -> Self {
        let result = Some(run.outcome());
        let Start { kind, seed, rules, map } = run.start().clone();
        let ticks = (1..).map(|count| count * TICKS_PER_CHECKPOINT);
        Self {
            kind,
            seed,
            rules,
            inputs: run.inputs().to_vec(),
            map: kind.is_3d.then(|| MapId { name: map.name.clone(), fingerprint: map.fingerprint.to_string() }),
            code: Some(kind.code.into()),
            practice,
            checkpoints: ticks.zip(run.checkpoints()).map(|(tick, hash)| (tick, hash.to_string())).collect(),
            result,
        }
    }

    /// Its start and inputs alone, to be played by other code or rules. It claims nothing.
    pub fn without_claims(self) -> Self {
        Self { code: None, result: None, checkpoints: Vec::new(), ..self }
    }

    /// It must be of one of `games`.
    pub fn read(bytes: &[u8], games: &[Kind]) -> Result<Self, String> {
        let text = text::decode(bytes)?;
        let broken = |error| format!("not a whole replay: {}", text::toml_problem(&text, &error));
        let tree = toml::de::DeTable::parse(&text).map_err(broken)?;
        // A newer format may have any fields, so look at the number before the rest.
        match tree.get_ref().get("format").map(|format| text[format.span()].parse()) {
            Some(Ok(FORMAT)) => {}
            Some(Ok(newer @ FORMAT..)) => return Err(format!("format {newer} needs a newer version of the game")),
            _ if text.trim().is_empty() => return Err("the file is empty".into()),
            _ => return Err(format!("not a replay: it has no `format = {FORMAT}`")),
        }
        let file = File::deserialize(toml::Deserializer::from(tree)).map_err(broken)?;
        let File { game, seed, map, code, practice, checkpoints, result, .. } = file;
        let kind = Kind::named(&game, games).ok_or_else(|| {
            format!("it needs the game `{}`, and this program plays {}", text::excerpt(&game, 40), Kind::list(games))
        })?;
        if seed > LARGEST_SEED {
            return Err(format!("the seed must be from 0 to {LARGEST_SEED}"));
        }
        // A recorded replay has all the rules of its day, and a typed one only those that it changes.
        let mut rules = Kind::default_rules(games);
        if code.is_some() && file.rules.is_some() {
            rules.switch_off(kind.name);
        }
        for (name, value) in file.rules.iter().flatten() {
            let set = rules.set(&format!("{}.{name}", kind.name), &text[value.span()]);
            set.map_err(|problem| text::at_line(&text, value.span().start, &problem))?;
        }
        let mut inputs = Vec::new();
        for row in &file.inputs {
            expand(row.get_ref(), &mut inputs).map_err(|problem| text::at_line(&text, row.span().start, problem))?;
        }
        Ok(Self { kind, seed, rules, inputs, map, code, practice, checkpoints, result })
    }

    pub fn to_toml(&self) -> String {
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let line =
            |key, value: &Option<String>| value.as_ref().map_or(String::new(), |v| format!("{key} = {}\n", quoted(v)));
        let mut file = format!("format = {FORMAT}\ngame = \"{}\"\nseed = {}\n", self.kind.name, self.seed);
        file += &(line("code", &self.code) + &line("practice", &self.practice));
        if let Some(MapId { name, fingerprint }) = &self.map {
            file += &format!("map = {{ name = {}, fingerprint = {} }}\n", quoted(name), quoted(fingerprint));
        }
        // No spaces: two hours in which every tick differs must still fit the limit on a file's size.
        let rows = self.inputs.chunk_by(|a, b| a == b);
        let rows = rows.map(|same| format!("[{},{},{},{}],", same.len(), same[0].x, same[0].y, u8::from(same[0].fire)));
        file += &format!("inputs = [  # ticks, x, y, fire\n{}]\n", in_lines(rows.collect(), 7));
        let checkpoints = self.checkpoints.iter().map(|(tick, hash)| format!("[{tick},{}],", quoted(hash)));
        file += &format!("checkpoints = [\n{}]\n", in_lines(checkpoints.collect(), 4));
        // One that names no code follows the game's defaults, whatever they are when it is read.
        let rules = self.rules.of(self.kind.name).filter(|rule| self.code.is_some() || rule.value != rule.default);
        file += &format!("\n[rules]\n{}", String::from_iter(rules.map(|rule| rule.line() + "\n")));
        if let Some(Outcome { ticks, score, hash }) = &self.result {
            file += &format!("\n[result]\nticks = {ticks}\nscore = {score}\nhash = {}\n", quoted(hash));
        }
        file
    }

    /// Its run, at tick 0, on `map` or else on the built-in map, whichever it was recorded on.
    pub fn begin(&self, map: &Arc<HeightMap>) -> Result<Run, String> {
        let map = match &self.map {
            Some(needed) if needed.fingerprint != map.fingerprint.to_string() => Some(HeightMap::built_in())
                .filter(|map| needed.fingerprint == map.fingerprint.to_string())
                .ok_or_else(|| {
let name = text::excerpt(&needed.name, 80);
let fingerprint = text::excerpt(&needed.fingerprint, 16);
                    format!("it needs the height map {name} ({fingerprint}); drop that on the game, or use --heightmap on a desktop")
                })?,
            _ => map.clone(),
        };
        let start = Start { kind: self.kind, seed: self.seed, rules: self.rules.clone(), map };
        let run = Run::with_inputs(start, self.inputs.clone());
        // This much is known without playing.
        let least_work = run.state().game.load().things as u64 * u64::from(run.length().saturating_sub(1));
        if least_work >= MOST_WORK { Err(too_much_work()) } else { Ok(run) }
    }

    /// Fails if a run that has been played to its end stopped early: in a panic, or at the limit on work.
    pub fn check_end(&self, run: &Run) -> Result<(), String> {
        match &run.panic {
            Some(panic) => Err(format!("`update` panicked in tick {}: {}", run.length() + 1, panic.message)),
            None if run.inputs().len() < self.inputs.len() && !run.state().game.over() => Err(too_much_work()),
            None => Ok(()),
        }
    }

    /// What to tell someone who opens it, given its run played to the end. It is an error if the file lies.
    pub fn verdict(&self, run: &mut Run) -> Result<String, String> {
        let Outcome { score, hash, .. } = run.outcome();
        match self.check_end(run).and_then(|()| self.check(run)) {
            Ok(()) => Ok(format!("Replay verified: score {score}, hash {hash}")),
            Err(_) if self.code.is_none() && self.result.is_none() => {
                Ok(format!("A typed replay: score {score}, hash {hash}"))
            }
            Err(problem) => Err(format!("This replay does not hold: {problem}")),
        }
    }

    /// Compares what the file claims with what its run really does.
    pub fn check(&self, run: &mut Run) -> Result<(), String> {
        let played = run.outcome();
        let claimed = self.result.as_ref().ok_or("it has no [result] to check: it was typed, or cut off")?;
        let differs = |(tick, hash): &&(u32, String)| {
            let index = (tick / TICKS_PER_CHECKPOINT).wrapping_sub(1) as usize;
            run.checkpoints().get(index).is_none_or(|ours| ours.to_string() != *hash)
        };
        let problem = match self.checkpoints.iter().find(differs) {
            Some((tick, _)) => format!("the game first differs at the checkpoint of tick {tick}"),
            None if (claimed.ticks, claimed.score) != (played.ticks, played.score) => format!(
                "it claims {} points in {} ticks, but its inputs earn {} in {}",
                claimed.score, claimed.ticks, played.score, played.ticks
            ),
            None if claimed.hash != played.hash => format!("the game differs at its end, tick {}", played.ticks),
            None => return Ok(()),
        };
        Err(match &self.code {
            Some(code) if code != self.kind.code => problem + "; other game code recorded it",
            Some(code) if code.is_empty() => problem + "; has `update` changed since it was recorded?",
            _ => problem,
        })
    }
}

/// Adds the ticks of one row of `inputs`.
fn expand(row: &[i64], inputs: &mut Vec<Input>) -> Result<(), &'static str> {
    let &[ticks @ 0..=i64::MAX, x @ -100..=100, y @ -100..=100, fire @ 0..=1] = row else {
        return Err("an input is [ticks, x, y, fire], with ticks from 0, x and y from -100 to 100, and fire 0 or 1");
    };
    if ticks > i64::from(MOST_TICKS) - inputs.len() as i64 {
        return Err("longer than the limit of two hours");
    }
    inputs.resize(inputs.len() + ticks as usize, Input { x: x as i8, y: y as i8, fire: fire == 1 });
    Ok(())
}

fn in_lines(items: Vec<String>, per_line: usize) -> String {
    items.chunks(per_line).map(|line| line.concat() + "\n").collect()
}

fn too_much_work() -> String {
    "past the limit on work: too many things in play, for too long".into()
}
