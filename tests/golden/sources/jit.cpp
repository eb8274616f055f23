// For tests/tools/jit.rs. With LIBRARY it is a shared library, and without it a program that the JIT loads.
extern "C" int printf(const char *, ...);

struct Guard {
  const char *name;
  explicit Guard(const char *name) : name(name) { printf("make %s\n", name); }
  ~Guard() { printf("drop %s\n", name); }
};

void library_throws(int number);
int library_catches(void (*callback)(int), int number);

#ifdef LIBRARY
void library_throws(int number) { throw number; }

int library_catches(void (*callback)(int), int number) {
  try {
    callback(number);
  } catch (int caught) {
    return caught;
  }
  return 0;
}
#else
struct Base { virtual int code() const { return 1; } };
struct Derived : Base { int code() const override { return 2; } };

static Guard global("global");

static void passes(int number) {
  Guard guard("frame");
  library_throws(number);
}

static void throws(int) { throw Derived(); }

int main() {
  printf("library caught %d\n", library_catches(passes, 7));
  try {
    library_catches(throws, 0);
  } catch (const Base &caught) {
    printf("program caught %d\n", caught.code());
  }
}
#endif
