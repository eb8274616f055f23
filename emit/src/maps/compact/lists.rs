//! The shared part of a compact table: a dictionary of shapes, and each distinct list of locations once.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::INLINE_CONSTANT;
use crate::maps::collect::{LiveOut, Record, StackMapTable, Value};
use crate::maps::{OrderedMap, OrderedSet};
use crate::{Endian, leb128};

/// A constant that fewer lists hold takes less room in each of them than in a shape of its own.
const LEAST_USES_OF_A_CONSTANT: usize = 8;

/// A row of the dictionary: a location, and how many times in a row it occurs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub(super) kind: u8,
    pub(super) copies: u8,
    pub(super) size: u16,
    pub(super) register: u16,
    pub(super) offset: i32,
}

/// What the records of one table refer to.
pub(super) struct Lists {
    /// The commonest come first, and so have the shortest numbers.
    pub(super) shapes: OrderedSet<Shape>,
    pub(super) bytes: Vec<u8>,
    /// For each record, where its list starts in `bytes`.
    pub(super) places: Vec<usize>,
}

impl Lists {
    pub(super) fn new<'t>(table: &'t StackMapTable, records: impl Iterator<Item = &'t Record>, endian: Endian) -> Self {
        let mut distinct = OrderedSet::default();
        let numbers: Vec<usize> =
            records.map(|record| distinct.insert_full((table.values(record), table.live_outs(record))).0).collect();
        let all_runs = || distinct.iter().flat_map(|(values, _)| runs(values));

        let uses = tally(all_runs().filter(|(value, _)| matches!(value, Value::Constant(_))));
        let encode = |run: (Value, u8)| shape(run, uses.get(&run).is_some_and(|&n| n < LEAST_USES_OF_A_CONSTANT));
        let by_use = tally(all_runs().map(|run| encode(run).0)).sorted_by(|_, a, _, b| Reverse(a).cmp(&Reverse(b)));
        let shapes: OrderedSet<Shape> = by_use.map(|(shape, _)| shape).collect();

        let (mut bytes, mut live_out_places) = (Vec::new(), OrderedMap::default());
        for &(_, live_outs) in distinct.iter().filter(|(_, live_outs)| !live_outs.is_empty()) {
            live_out_places.entry(live_outs).or_insert_with(|| write_live_outs(&mut bytes, live_outs, endian));
        }
        let write_list = |&(values, live_outs): &(&[Value], &[LiveOut])| {
            let (start, live_outs) = (bytes.len(), live_out_places.get(live_outs));
            leb128::write_unsigned(&mut bytes, (values.len() as u64) << 1 | u64::from(live_outs.is_some()));
            live_outs.into_iter().for_each(|&place| leb128::write_unsigned(&mut bytes, place as u64));
            for (shape, constant) in runs(values).map(encode) {
                leb128::write_unsigned(&mut bytes, shapes.get_index_of(&shape).unwrap_or_default() as u64);
                constant.into_iter().for_each(|number| leb128::write_signed(&mut bytes, number));
            }
            start
        };
        let starts: Vec<usize> = distinct.iter().map(write_list).collect();
        Self { places: numbers.into_iter().map(|number| starts[number]).collect(), shapes, bytes }
    }
}

/// How often each item occurs, in the order of first occurrence.
pub(super) fn tally<T: Eq + core::hash::Hash>(items: impl Iterator<Item = T>) -> OrderedMap<T, usize> {
    let mut counts = OrderedMap::default();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// Each value with the number of times that it is repeated. A plain root is a run of two: its base and itself.
fn runs(values: &[Value]) -> impl Iterator<Item = (Value, u8)> {
    let runs = values.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(u8::MAX.into()));
    runs.filter_map(|run| Some((*run.first()?, run.len() as u8)))
}

/// The shape of a run, and the constant that follows its number if the shape does not hold it.
fn shape((value, copies): (Value, u8), is_rare: bool) -> (Shape, Option<i64>) {
    let (kind, size, register, number) = value.fields();
    match i32::try_from(number) {
        Ok(offset) if !is_rare => (Shape { kind, copies, size, register, offset }, None),
        _ => (Shape { kind: INLINE_CONSTANT, copies, size, register, offset: 0 }, Some(number)),
    }
}

/// Appends a set of live registers, and gives where it starts.
fn write_live_outs(bytes: &mut Vec<u8>, live_outs: &[LiveOut], endian: Endian) -> usize {
    let start = bytes.len();
    leb128::write_unsigned(bytes, live_outs.len() as u64);
    for &LiveOut { register, size } in live_outs {
        bytes.extend(if endian == Endian::Big { register.to_be_bytes() } else { register.to_le_bytes() });
        bytes.extend([0, size]);
    }
    start
}
