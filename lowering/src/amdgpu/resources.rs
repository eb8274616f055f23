//! Adds to what each function needs what its callees need, and publishes the sums as symbols.
//!
//! LLVM leaves the sums to its assembler, as expressions. Here the whole module is at hand, so they are numbers.

use alloc::format;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;
use hashbrown::HashSet;
use mclower_emit::amdgpu::isa::Gpu;
use mclower_emit::{Directive, Output, Result};

use super::usage::{Counter, Registers, Usage};
use crate::ir::{Global, MachineModule};
use crate::printer::ModulePrinter;

#[derive(Clone, Default)]
struct Node {
    usage: Usage,
    /// Its place among the functions.
    position: usize,
    /// The callees that have yet to be added to it.
    waiting: usize,
    callees: Vec<Global>,
    callers: Vec<Global>,
}

/// What each function of a module needs.
#[derive(Default)]
pub(super) struct Resources {
    nodes: SecondaryMap<Global, Node>,
    /// The most registers of any function that can be called.
    most: Registers,
}

impl Resources {
    pub(super) fn of(module: &MachineModule) -> Self {
        let (mut graph, mut counter) = (Self::default(), Counter::new(module));
        let functions: Vec<Global> = module.functions().map(|(global, _)| global).collect();
        for (position, (global, function)) in module.functions().enumerate() {
            let (mut usage, mut callees) = counter.count(function);
            usage.has_recursion |= callees.contains(&global);
            callees.retain(|&callee| callee != global);
            callees.iter().for_each(|&callee| graph.nodes[callee].callers.push(global));
            if function.attributes().kernel.is_none() {
                graph.most = graph.most.max(usage.registers);
            }
            let node = &mut graph.nodes[global];
            (node.usage, node.position, node.waiting, node.callees) = (usage, position, callees.len(), callees);
        }
        for &function in &functions {
            let usage = &mut graph.nodes[function].usage;
            if usage.calls_unknown {
                usage.registers = usage.registers.max(graph.most);
            }
        }
        let leaves = functions.iter().copied().filter(|&function| graph.nodes[function].waiting == 0).collect();
        graph.pass_on(leaves);
        // What still waits leads to recursion.
        let recursive: Vec<_> = functions.into_iter().filter(|&function| graph.nodes[function].waiting > 0).collect();
        graph.share_registers(&recursive);
        let ready = recursive.into_iter().filter(|&function| graph.cut_cycles(function)).collect();
        graph.pass_on(ready);
        graph
    }

    pub(super) fn usage(&self, function: Global) -> Usage {
        self.nodes[function].usage
    }

    /// Adds each function that is complete to its callers, and so on upward.
    fn pass_on(&mut self, mut complete: Vec<Global>) {
        while let Some(callee) = complete.pop() {
            let added = self.nodes[callee].usage;
            for caller in core::mem::take(&mut self.nodes[callee].callers) {
                let node = &mut self.nodes[caller];
                add_callee(&mut node.usage, &added);
                node.waiting -= 1;
                complete.extend((node.waiting == 0).then_some(caller));
            }
        }
    }

    /// Gives every function the registers of all that it reaches. A count can rise only a few hundred times.
    fn share_registers(&mut self, functions: &[Global]) {
        let mut changed = functions.to_vec();
        while let Some(callee) = changed.pop() {
            let (added, callers) =
                (self.nodes[callee].usage.registers, core::mem::take(&mut self.nodes[callee].callers));
            for &caller in &callers {
                let registers = &mut self.nodes[caller].usage.registers;
                let old = core::mem::replace(registers, registers.max(added));
                changed.extend((old != *registers).then_some(caller));
            }
            self.nodes[callee].callers = callers;
        }
    }

    /// Forgets the calls of `function` that close a cycle through earlier functions, as LLVM does. Gives whether that
    /// leaves it complete.
    fn cut_cycles(&mut self, function: Global) -> bool {
        let position = self.nodes[function].position;
        let is_open = |other: Global| self.nodes[other].position < position && self.nodes[other].waiting > 0;
        if !self.nodes[function].callees.iter().any(|&callee| is_open(callee)) {
            return false;
        }
        let (mut ancestors, mut unvisited) = (HashSet::new(), Vec::from([function]));
        while let Some(next) = unvisited.pop() {
            let earlier = self.nodes[next].callers.iter().filter(|&&caller| self.nodes[caller].position < position);
            unvisited.extend(earlier.filter(|&&caller| ancestors.insert(caller)));
        }
        for callee in core::mem::take(&mut self.nodes[function].callees) {
            if ancestors.contains(&callee) {
                self.nodes[callee].callers.retain(|&caller| caller != function);
                let node = &mut self.nodes[function];
                (node.waiting, node.usage.has_recursion) = (node.waiting - 1, true);
            }
        }
        self.nodes[function].waiting == 0
    }

    /// Defines the symbols of one function. Assembly has all; an object, like LLVM's, those that a descriptor is made of.
    pub(super) fn print(&self, printer: &mut ModulePrinter<'_>, function: Global, is_kernel: bool) -> Result<()> {
        let (usage, out) = (self.usage(function), &mut printer.out);
        let is_text = out.streamer.writes_text();
        if !is_text && !is_kernel {
            return Ok(());
        }
        let counts_scalars = is_text || Gpu::new(&out.context.features).generation() == 9;
        let symbols = [
            ("num_vgpr", usage.registers.vectors.into(), true),
            ("num_agpr", usage.registers.accumulators.into(), true),
            ("numbered_sgpr", usage.registers.scalars.into(), counts_scalars),
            ("num_named_barrier", 0, is_text),
            ("private_seg_size", usage.stack().try_into().unwrap_or(i64::MAX), true),
            ("uses_vcc", usage.uses_vcc.into(), counts_scalars),
            ("uses_flat_scratch", usage.uses_flat_scratch.into(), counts_scalars),
            ("has_dyn_sized_stack", usage.has_dynamic_stack.into(), true),
            ("has_recursion", usage.has_recursion.into(), true),
            ("has_indirect_call", usage.calls_unknown.into(), is_text),
        ];
        let is_local = printer.scope.module.attributes(function)?.linkage.is_local();
        let private = if is_local { out.context.symbols.private_prefix() } else { "" };
        let prefix = format!("{private}{}", out.context.symbols.name(printer.scope.symbol(function)?));
        let mut shown = symbols.into_iter().filter(|&(.., is_shown)| is_shown);
        shown.try_for_each(|(name, value, _)| define(out, &prefix, name, value))
    }

    /// Defines the symbols of the module, which only assembly has.
    pub(super) fn print_most(&self, out: &mut Output<'_>) -> Result<()> {
        let Registers { scalars, vectors, accumulators } = self.most;
        let symbols = [
            ("max_num_vgpr", vectors),
            ("max_num_agpr", accumulators),
            ("max_num_sgpr", scalars),
            ("max_num_named_barrier", 0),
        ];
        let shown = if out.streamer.writes_text() { &symbols[..] } else { &[] };
        shown.iter().try_for_each(|&(name, value)| define(out, "amdgpu", name, value.into()))
    }
}

fn add_callee(usage: &mut Usage, callee: &Usage) {
    usage.registers = usage.registers.max(callee.registers);
    usage.callee_frames = usage.callee_frames.max(callee.stack());
    usage.uses_vcc |= callee.uses_vcc;
    usage.uses_flat_scratch |= callee.uses_flat_scratch;
    usage.has_dynamic_stack |= callee.has_dynamic_stack;
    // An unknown callee of its own has already made it assume the worst of the stack.
    usage.has_recursion |= callee.has_recursion && !usage.names_unknown;
    usage.calls_unknown |= callee.calls_unknown;
}

fn define(out: &mut Output<'_>, prefix: &str, name: &str, value: i64) -> Result<()> {
    let symbol = out.context.symbols.named(&format!("{prefix}.{name}"));
    out.directive(Directive::Assign(symbol, value.into()))
}
