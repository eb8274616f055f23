use alloc::vec;
use alloc::vec::Vec;

use super::{Chain, Outcome};
use crate::{Align, Padding};

const GROWTH: u8 = 3;

#[derive(Clone, Copy)]
enum Gap {
    /// Its target lies just before this gap.
    Branch(usize),
    Boundary(Padding),
}

/// Gaps, each with the bytes before it.
type Section = [(u64, Gap)];

fn settled(section: &Section) -> (Vec<bool>, Outcome, usize) {
    let (mut chain, mut long) = (Chain::default(), vec![false; section.len()]);
    for &(offset, gap) in section {
        match gap {
            Gap::Branch(target) => chain.add_branch(offset, Some((target as u32, section[target].0))),
            Gap::Boundary(padding) => chain.add_boundary(offset, padding),
        }
    }
    let outcome = chain.settle(u32::MAX, |index| {
        assert!(!core::mem::replace(&mut long[index], true), "lengthened twice");
        GROWTH
    });
    (long, outcome, chain.visits)
}

/// Lays everything out anew in each round.
fn by_whole_rounds(section: &Section) -> Vec<bool> {
    let mut long = vec![false; section.len()];
    loop {
        let (mut starts, mut total) = (Vec::new(), 0);
        for (&(offset, gap), &is_long) in section.iter().zip(&long) {
            starts.push((offset + total).cast_signed());
            total += match gap {
                Gap::Branch(_) => u64::from(GROWTH * u8::from(is_long)),
                Gap::Boundary(padding) => padding.size_at(offset + total),
            };
        }
        let before = long.clone();
        for (index, &(_, gap)) in section.iter().enumerate() {
            long[index] |= matches!(gap, Gap::Branch(to) if i8::try_from(starts[to] - starts[index]).is_err());
        }
        if long == before {
            return long;
        }
    }
}

/// Each branch just reaches over the next, and the last is too far from its target.
fn links(count: usize, after_each: Option<Padding>) -> Vec<(u64, Gap)> {
    let stride = 2 + usize::from(after_each.is_some());
    let mut section = Vec::new();
    for link in 0..count {
        let target = if link + 1 == count { 0 } else { (link + 1) * stride + 1 };
        section.push((link as u64 * 126, Gap::Branch(target)));
        section.push((link as u64 * 126, Gap::Boundary(Align::BYTE.into())));
        section.extend(after_each.map(|padding| (link as u64 * 126, Gap::Boundary(padding))));
    }
    section
}

#[test]
fn chooses_as_whole_rounds_do() {
    let mut seed = 0x9e37_79b9_7f4a_7c15_u64;
    let mut draw = |limit: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) % limit
    };
    for _ in 0..300 {
        let (count, spacing, rarity, mut offset) = (draw(600) + 1, draw(24) + 1, draw(30) + 2, 0);
        // Most targets lie near the end of the reach, where the order of the choices shows.
        let span = 128 / (spacing / 2 + 3);
        let gap = |index: u64| {
            offset += draw(spacing) + 2;
            if draw(rarity) == 0 {
                let max_skip = (draw(3) == 0).then(|| draw(16) as u32);
                return (offset, Gap::Boundary(Padding { align: Align::of(1 << draw(7)), fill: None, max_skip }));
            }
            let away = span - draw(span / 3 + 1);
            let target = if draw(2) == 0 { index.saturating_sub(away) } else { (index + away).min(count - 1) };
            (offset, Gap::Branch(target as usize))
        };
        let section: Vec<_> = (0..count).map(gap).collect();
        assert_eq!(settled(&section).0, by_whole_rounds(&section));
    }
}

#[test]
fn a_chain_takes_linear_work() {
    let section = links(50_000, None);
    let (long, outcome, visits) = settled(&section);
    assert_eq!((long.iter().filter(|&&is_long| is_long).count(), outcome), (50_000, Outcome::Grown));
    assert!(visits < 8 * section.len(), "{visits} visits");
}

#[test]
fn gives_up_on_boundaries_that_never_absorb_a_shift() {
    let section = links(20_000, Some(Padding { align: Align::of(1 << 30), fill: None, max_skip: Some(1) }));
    assert_eq!(settled(&section).1, Outcome::GaveUp);
}
