/* For LD_PRELOAD. With DANTE_UNALIGNED set, a large anonymous mapping starts in the middle of a huge page,
 * as it may on Linux before 6.7. */
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

static const size_t HUGE_PAGE = 2 << 20;

static void *system_map(void *hint, size_t length, int protection, int flags, int file, off_t offset)
{
    return (void *)syscall(SYS_mmap, hint, length, protection, flags, file, offset);
}

void *mmap(void *hint, size_t length, int protection, int flags, int file, off_t offset)
{
    int is_large = hint == NULL && (flags & MAP_ANONYMOUS) && length >= HUGE_PAGE;

    if (is_large && getenv("DANTE_UNALIGNED") != NULL) {
        /* Find a free stretch, and ask for the place in it that is half a huge page out of step. */
        void *stretch = system_map(NULL, length + HUGE_PAGE, PROT_NONE, flags, -1, 0);

        if (stretch != MAP_FAILED) {
            munmap(stretch, length + HUGE_PAGE);
            hint = (char *)stretch + (HUGE_PAGE / 2 - (uintptr_t)stretch) % HUGE_PAGE;
        }
    }
    return system_map(hint, length, protection, flags, file, offset);
}
