// Throws through the functions that tests/tools/exceptions.rs builds, and prints what happens.
extern "C" int printf(const char *, ...);

struct Base { virtual ~Base() {} };
struct Derived : Base {};
struct Guard { ~Guard() { printf(" guard"); } };

extern "C" {
void cleans(long), catches(long), catches_all(long), nests(long), passes(long);

void say(long number) { printf(" %ld", number); }

void thrower(long kind) {
  Guard guard;
  if (kind == 1) throw 1;
  if (kind == 2) throw Derived();
  if (kind == 3) throw 3.0;
}
}

template <void function(long)> __attribute__((noinline)) void attempt(const char *name) {
  printf("%s:", name);
  for (long kind = 0; kind < 4; kind++) {
    try {
      function(kind);
      printf(" returned;");
    } catch (int) {
      printf(" int;");
    } catch (Base &) {
      printf(" Base;");
    } catch (...) {
      printf(" other;");
    }
  }
  printf("\n");
}

int main() {
  attempt<cleans>("cleans");
  attempt<catches>("catches");
  attempt<catches_all>("catches_all");
  attempt<nests>("nests");
  attempt<passes>("passes");
}
