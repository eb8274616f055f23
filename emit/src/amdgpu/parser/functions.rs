//! The functions by which assembly computes a kernel's resources from those of its callees.
//!
//! Their arguments may be defined later, so each is built of the usual operators. A comparison that holds is all ones,
//! which makes a mask.

use crate::amdgpu::descriptor::extra_sgprs;
use crate::amdgpu::isa::{Gpu, feature};
use crate::asm::Function;
use crate::expr::Exprs;
use crate::expr::Operator::{self, *};
use crate::{Context, Expr, Result, error};

pub(super) const ALL: &[Function] = &[
    ("max", |context, arguments| fold(&mut context.exprs, Max, arguments)),
    ("or", |context, arguments| fold(&mut context.exprs, Or, arguments)),
    ("alignto", |context, arguments| {
        exactly(arguments).and_then(|[value, unit]| align(&mut context.exprs, value, unit))
    }),
    ("extrasgprs", |context, arguments| extra(context, exactly(arguments)?)),
    ("totalnumvgprs", |context, arguments| total_vgprs(context, exactly(arguments)?)),
    ("occupancy", |context, arguments| occupancy(&mut context.exprs, exactly(arguments)?)),
];

fn exactly<const N: usize>(arguments: &[Expr]) -> Result<[Expr; N]> {
    arguments.try_into().map_err(|_| error::out_of_range("the number of arguments", arguments.len() as u64, N))
}

/// Joins the values by halves, so that many of them make a shallow tree.
fn fold(exprs: &mut Exprs, operator: Operator, values: &[Expr]) -> Result<Expr> {
    match values.split_at(values.len() / 2) {
        ([], rest) => exactly(rest).map(|[value]| value),
        (left, right) => {
            let (left, right) = (fold(exprs, operator, left)?, fold(exprs, operator, right)?);
            exprs.binary(operator, left, right)
        }
    }
}

/// Applies each operator in turn to the result so far and its own value.
fn chain(exprs: &mut Exprs, first: Expr, steps: &[(Operator, Expr)]) -> Result<Expr> {
    steps.iter().try_fold(first, |left, &(operator, right)| exprs.binary(operator, left, right))
}

fn align(exprs: &mut Exprs, value: Expr, unit: Expr) -> Result<Expr> {
    chain(exprs, value, &[(Add, unit.plus(-1)), (Divide, unit), (Multiply, unit)])
}

/// `value` if `condition` is not zero, and else zero.
fn when(exprs: &mut Exprs, condition: Expr, value: Expr) -> Result<Expr> {
    chain(exprs, condition, &[(NotEqual, 0.into()), (And, value)])
}

fn extra(context: &mut Context, [vcc, flat_scratch, xnack]: [Expr; 3]) -> Result<Expr> {
    let (gpu, exprs) = (Gpu::new(&context.features), &mut context.exprs);
    let counts = [
        when(exprs, vcc, i64::from(extra_sgprs(gpu, true, false, false)).into())?,
        when(exprs, flat_scratch, i64::from(extra_sgprs(gpu, false, true, false)).into())?,
        when(exprs, xnack, i64::from(extra_sgprs(gpu, false, false, true)).into())?,
    ];
    fold(exprs, Max, &counts)
}

fn total_vgprs(context: &mut Context, [agprs, vgprs]: [Expr; 2]) -> Result<Expr> {
    let exprs = &mut context.exprs;
    if !context.features.contains(feature::GFX90A_INSTS) {
        return exprs.binary(Max, vgprs, agprs);
    }
    let end = align(exprs, vgprs, 4.into()).and_then(|start| exprs.binary(Add, start, agprs))?;
    when(exprs, agprs, end).and_then(|end| exprs.binary(Max, vgprs, end))
}

/// How many waves fit beside each other. The generation has LLVM's numbering.
fn occupancy(exprs: &mut Exprs, [most, granule, file, generation, first, sgprs, vgprs]: [Expr; 7]) -> Result<Expr> {
    // The counts of scalar registers past which one wave fewer than ten fits.
    let steps: &[i64] = match generation.as_constant() {
        Some(9..) => &[],
        Some(7..) => &[80, 88, 100],
        Some(_) => &[48, 56, 64, 72, 80],
        None => return Err(error::invalid("the generation must be a number whose value is known at this point")),
    };
    let by_sgprs = steps.iter().try_fold(if steps.is_empty() { most } else { 10.into() }, |waves, &step| {
        chain(exprs, sgprs, &[(Greater, step.into()), (Add, waves)])
    })?;
    let taken = align(exprs, vgprs, granule).and_then(|taken| exprs.binary(Max, taken, 1.into()))?;
    let by_vgprs = chain(exprs, file, &[(Divide, taken), (Max, 1.into())])?;
    let fills_granule = exprs.binary(GreaterOrEqual, vgprs, granule)?;
    let mut loss = Expr::constant(0);
    for (counts, limit) in [(sgprs, by_sgprs), (vgprs, most), (fills_granule, by_vgprs)] {
        let lost = exprs.difference(first, limit).and_then(|lost| when(exprs, counts, lost))?;
        loss = exprs.binary(Max, loss, lost)?;
    }
    exprs.difference(first, loss)
}
