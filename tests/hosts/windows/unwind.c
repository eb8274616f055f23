// Steps through functions on x86-64 Windows, and has RtlVirtualUnwind find their caller before each instruction.

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { TRAP_FLAG = 0x100, MAX_DEPTH = 4, MAX_CODE = 1 << 20 };

typedef void Function(void);

// The functions to call, up to a null. Their code lies between the other two.
extern Function *const functions[];
extern Function first_function, last_function;

static Function *current;
static bool is_inside;
// What unwinding must arrive at.
static CONTEXT caller;
static bool is_checked[MAX_CODE];
static int places, wrong;

static bool is_ours(DWORD64 address) { return address >= (DWORD64)first_function && address < (DWORD64)last_function; }

static void pop_return_address(CONTEXT *context) {
  context->Rip = *(DWORD64 *)context->Rsp;
  context->Rsp += sizeof context->Rip;
}

static void unwind(CONTEXT *context) {
  DWORD64 image = 0;
  DWORD64 frame = 0;
  void *data = NULL;
  RUNTIME_FUNCTION *entry = RtlLookupFunctionEntry(context->Rip, &image, NULL);
  if (entry) {
    RtlVirtualUnwind(UNW_FLAG_NHANDLER, image, context->Rip, entry, context, &data, &frame, NULL);
  } else {
    pop_return_address(context);
  }
}

static bool is_caller(const CONTEXT *found) {
  return found->Rip == caller.Rip && found->Rsp == caller.Rsp && found->Rbp == caller.Rbp && found->Rbx == caller.Rbx &&
         found->Rsi == caller.Rsi && found->Rdi == caller.Rdi && found->R12 == caller.R12 && found->R13 == caller.R13 &&
         found->R14 == caller.R14 && found->R15 == caller.R15 &&
         memcmp(&found->Xmm6, &caller.Xmm6, 10 * sizeof(M128A)) == 0;
}

static void check(CONTEXT context) {
  DWORD64 offset = context.Rip - (DWORD64)first_function;
  places += !is_checked[offset];
  is_checked[offset] = true;
  for (int depth = 0; depth < MAX_DEPTH && is_ours(context.Rip); depth++) {
    unwind(&context);
  }
  if (!is_caller(&context)) {
    wrong++;
    printf("wrong at %#llx\n", offset);
  }
}

// Gives each register that a callee preserves a value of its own, and keeps the real ones for the way out.
static void enter(CONTEXT *context, CONTEXT *real) {
  *real = *context;
  DWORD64 *marked[] = {&context->Rbx, &context->Rbp, &context->Rsi, &context->Rdi,
                       &context->R12, &context->R13, &context->R14, &context->R15};
  for (int index = 0; index < 8; index++) {
    *marked[index] = 0x1000 + index;
  }
  for (int index = 6; index < 16; index++) {
    context->FltSave.XmmRegisters[index] = (M128A){.Low = 0x2000 + index, .High = 0x3000 + index};
  }
  caller = *context;
  pop_return_address(&caller);
  pop_return_address(real);
}

static LONG CALLBACK on_step(EXCEPTION_POINTERS *exception) {
  static CONTEXT real;
  CONTEXT *context = exception->ContextRecord;
  if (exception->ExceptionRecord->ExceptionCode != EXCEPTION_SINGLE_STEP) {
    return EXCEPTION_CONTINUE_SEARCH;
  }
  if (context->Rip == (DWORD64)current) {
    is_inside = true;
    enter(context, &real);
  } else if (is_inside && context->Rip == caller.Rip) {
    is_inside = false;
    wrong += !is_caller(context);
    *context = real;
    context->EFlags &= ~TRAP_FLAG;
    return EXCEPTION_CONTINUE_EXECUTION;
  }
  if (is_ours(context->Rip)) {
    check(*context);
  }
  context->EFlags |= TRAP_FLAG;
  return EXCEPTION_CONTINUE_EXECUTION;
}

int main(void) {
  AddVectoredExceptionHandler(1, on_step);
  int count = 0;
  for (; functions[count]; count++) {
    current = functions[count];
    __writeeflags(__readeflags() | TRAP_FLAG);
    current();
  }
  printf("%d functions, %d places, %d wrong\n", count, places, wrong);
  return 0;
}
