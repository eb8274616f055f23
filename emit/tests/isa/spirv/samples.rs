//! A module that holds every opcode and every enumerant, written from the tables as text and as words.

use mclower_emit::spirv::{Entry, Kind, Param, Repeat, Slot};

/// `%1` is a type, `%2` a value of it, and the sets follow.
const PRELUDE: &str = "%1 = OpTypeInt 32 0\n%2 = OpConstantNull %1\n";
const PRELUDE_WORDS: [u32; 7] = [0x4_0015, 1, 32, 0, 0x3_002e, 1, 2];

pub(crate) struct Samples {
    pub(crate) text: String,
    pub(crate) words: Vec<u32>,
    last_id: u32,
    result: String,
    /// The enumerants to take in the present instruction. Other kinds get their first.
    chosen: Vec<(Kind, &'static Entry)>,
    operands: String,
}

/// The instruction that takes a value of `kind`, and the enumerant that brings it in, if one must.
fn host(kind: Kind) -> Option<(&'static Entry, Option<(Kind, &'static Entry)>)> {
    let taker = |among: Kind, kind| among.entries().iter().find(|entry| entry.has(Slot::Enum(kind)));
    let through = |outer| Some((taker(Kind::Op, outer)?, Some((outer, taker(outer, kind)?))));
    let direct = taker(Kind::Op, kind).map(|opcode| (opcode, None));
    direct.or_else(|| through(Kind::Decoration)).or_else(|| through(Kind::ExecutionMode))
}

impl Samples {
    /// Every opcode, and the enumerants of the kinds that are `wanted`.
    pub(crate) fn new(wanted: fn(Kind) -> bool) -> Self {
        let (result, chosen, operands) = Default::default();
        let mut this = Self { text: PRELUDE.into(), words: PRELUDE_WORDS.into(), last_id: 2, result, chosen, operands };
        for opcode in Kind::Op.entries().iter().filter(|opcode| !opcode.has(Slot::Extended)) {
            this.instruction(opcode, [(Kind::Op, Kind::Op.named("OpIAdd").unwrap())], |_| {});
        }
        for kind in Kind::ALL.iter().copied().filter(|&kind| wanted(kind)) {
            if let Some(name) = kind.import_name() {
                this.extended_set(kind, name);
            } else if let Some((opcode, outer)) = host(kind).filter(|_| kind != Kind::Op) {
                for entry in kind.entries() {
                    this.instruction(opcode, outer.into_iter().chain([(kind, entry)]), |_| {});
                }
            }
        }
        this
    }

    fn extended_set(&mut self, kind: Kind, name: &str) {
        self.last_id += 1;
        let set = self.last_id;
        self.text += &format!("%{set} = OpExtInstImport \"{name}\"\n");
        let name = Vec::from_iter(mclower_emit::spirv::string_words(name).unwrap());
        self.words.extend([(name.len() as u32 + 2) << 16 | 11, set].iter().chain(&name));
        for opcode in Kind::Op.entries().iter().filter(|opcode| opcode.has(Slot::Extended)) {
            for entry in kind.entries() {
                self.instruction(opcode, [], |this| {
                    this.add(&format!("%{set} {}", entry.name()), &[set, entry.value()]);
                    this.params(entry.params());
                });
            }
        }
    }

    fn instruction(
        &mut self,
        opcode: &Entry,
        chosen: impl IntoIterator<Item = (Kind, &'static Entry)>,
        rest: impl FnOnce(&mut Self),
    ) {
        let start = self.words.len();
        self.words.push(opcode.value());
        (self.chosen, self.result, self.operands) = (Vec::from_iter(chosen), String::new(), String::new());
        self.params(if opcode.has(Slot::Extended) { &opcode.params()[..2] } else { opcode.params() });
        rest(self);
        self.words[start] |= ((self.words.len() - start) as u32) << 16;
        self.text += &format!("{}{}{}\n", self.result, opcode.name(), self.operands);
    }

    fn add(&mut self, text: &str, words: &[u32]) {
        self.operands += &format!(" {text}");
        self.words.extend(words);
    }

    fn params(&mut self, params: &[Param]) {
        for param in params {
            (0..if param.repeat == Repeat::Any { 2 } else { 1 }).for_each(|_| self.slot(param.slot));
        }
    }

    fn slot(&mut self, slot: Slot) {
        match slot {
            Slot::ResultType => self.add("%1", &[1]),
            Slot::Result => {
                self.last_id += 1;
                self.result = format!("%{} = ", self.last_id);
                self.words.push(self.last_id);
            }
            Slot::Id => self.add("%2", &[2]),
            Slot::Literal | Slot::Number | Slot::Extended => self.add("32", &[32]),
            Slot::Float => self.add("1.5", &[0x3fc0_0000]),
            Slot::String => self.add("\"OpenCL.std\"", &[0x6e65_704f, 0x732e_4c43, 0x6474]),
            Slot::Case => self.add("7 %2", &[7, 2]),
            Slot::IdAndLiteral => self.add("%2 7", &[2, 7]),
            Slot::IdPair => self.add("%2 %2", &[2, 2]),
            Slot::Enum(kind) => {
                let entry = self.chosen.iter().find(|it| it.0 == kind).map_or(&kind.entries()[0], |it| it.1);
                let is_opcode = usize::from(kind == Kind::Op);
                self.add(&entry.name()[2 * is_opcode..], &[entry.value()]);
                self.params(&entry.params()[2 * is_opcode..]);
            }
        }
    }
}
