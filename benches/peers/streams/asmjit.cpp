// The streams through AsmJit's assemblers, which are its fastest emitters, with no validation and no logger.

#include <asmjit/arm.h>
#include <asmjit/arm/a64assembler.h>
#include <asmjit/x86.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>

// These three are laid out as in stream.rs and asmjit.rs.
enum class Kind : uint8_t {
  Move,
  Constant,
  Add,
  AddNumber,
  Xor,
  Multiply,
  Shift,
  Compare,
  Select,
  Load,
  Store,
  Branch,
  Label
};

struct Step {
  Kind kind;
  uint8_t a, b, c;
  int32_t number;
};

struct Function {
  const Step *start, *end;
};

using Receiver = void (*)(void *out, const uint8_t *bytes, size_t length);

namespace {
using namespace asmjit;

void write(a64::Assembler &code, Step step, Label &label) {
  const a64::GpX a = a64::x(step.a), b = a64::x(step.b), c = a64::x(step.c);
  switch (step.kind) {
  case Kind::Move:
    code.mov(a, b);
    break;
  case Kind::Constant:
    code.movz(a, step.number);
    break;
  case Kind::Add:
    code.add(a, b, c);
    break;
  case Kind::AddNumber:
    code.add(a, b, step.number);
    break;
  case Kind::Xor:
    code.eor(a, b, c);
    break;
  case Kind::Multiply:
    code.mul(a, b, c);
    break;
  case Kind::Shift:
    code.lsr(a, b, step.number);
    break;
  case Kind::Compare:
    code.cmp(a, b);
    break;
  case Kind::Select:
    code.csel(a, b, c, arm::CondCode::kLT);
    break;
  case Kind::Load:
    code.ldr(a, a64::ptr(b, step.number * 8));
    break;
  case Kind::Store:
    code.str(a, a64::ptr(b, step.number * 8));
    break;
  case Kind::Branch:
    code.b_lt(label = code.newLabel());
    break;
  case Kind::Label:
    code.bind(label);
    break;
  }
}

void write(x86::Assembler &code, Step step, Label &label) {
  const x86::Gpq a = x86::gpq(step.a), b = x86::gpq(step.b), c = x86::gpq(step.c);
  switch (step.kind) {
  case Kind::Move:
    code.mov(a, b);
    break;
  case Kind::Constant:
    code.mov(x86::gpd(step.a | 8), step.number);
    break;
  case Kind::Add:
    code.add(a, b);
    break;
  case Kind::AddNumber:
    code.add(a, step.number);
    break;
  case Kind::Xor:
    code.xor_(a, b);
    break;
  case Kind::Multiply:
    code.imul(a, b);
    break;
  case Kind::Shift:
    code.shr(a, step.number);
    break;
  case Kind::Compare:
    code.cmp(a, b);
    break;
  case Kind::Select:
    code.cmovl(a, b);
    break;
  case Kind::Load:
    code.mov(a, x86::ptr(b, c, 3, step.number * 8));
    break;
  case Kind::Store:
    code.mov(x86::ptr(b, c, 3, step.number * 8), a);
    break;
  case Kind::Branch:
    code.short_().jl(label = code.newLabel());
    break;
  case Kind::Label:
    code.bind(label);
    break;
  }
}

void ret(a64::Assembler &code) { code.ret(a64::x30); }
void ret(x86::Assembler &code) { code.ret(); }

template <typename Assembler>
void finish(Arch arch, const Function *functions, size_t count, Receiver receive, void *out) {
  CodeHolder holder;
  holder.init(Environment(arch));
  Assembler code(&holder);
  Label label;
  for (size_t index = 0; index < count; index++) {
    for (const Step *step = functions[index].start; step != functions[index].end; step++)
      write(code, *step, label);
    ret(code);
  }
  if (holder.flatten() != kErrorOk || holder.resolveUnresolvedLinks() != kErrorOk)
    std::abort();
  receive(out, holder.textSection()->data(), holder.textSection()->bufferSize());
}
} // namespace

extern "C" void asmjit_aarch64(const Function *functions, size_t count, Receiver receive, void *out) {
  finish<a64::Assembler>(Arch::kAArch64, functions, count, receive, out);
}

extern "C" void asmjit_x86_64(const Function *functions, size_t count, Receiver receive, void *out) {
  finish<x86::Assembler>(Arch::kX64, functions, count, receive, out);
}
