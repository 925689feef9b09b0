/* Gives json.c the blocks of memory that hold a function's arguments.
 *
 * Under the address sanitizer, the first `malloc` of each size costs a fork more than a small case does. So the
 * forks of a C host take their blocks from a stock, whose unused bytes are checked just the same.
 */

#include <stdlib.h>

#if defined(KOTE_ADDRESS_CHECKS) && !defined(__cplusplus)
void __asan_poison_memory_region(const volatile void *, size_t);
void __asan_unpoison_memory_region(const volatile void *, size_t);

enum { GAP = 64 };
static _Alignas(GAP) char stock[1 << 16];
static size_t stock_used = sizeof stock;

/* Runs before runtime.c starts to fork. */
__attribute__((constructor(101))) static void open_stock(void) {
    if (getenv("KOTE_HOST") != NULL) {
        __asan_poison_memory_region(stock, sizeof stock);
        stock_used = GAP;
    }
}

static void *allocate(size_t size) {
    const size_t with_gap = (size / GAP + 2) * GAP;
    if (stock_used + with_gap > sizeof stock) {
        return malloc(size);
    }
    char *block = stock + stock_used;
    stock_used += with_gap;
    __asan_unpoison_memory_region(block, size);
    return block;
}
#else
static void *allocate(size_t size) { return malloc(size); }
#endif
