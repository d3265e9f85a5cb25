/* Loaded into a program, this makes every drive one that can neither lock nor sync. */
#include <errno.h>

int flock(int file, int operation) { errno = ENOLCK; return -1; }
int fsync(int file) { errno = EINVAL; return -1; }
