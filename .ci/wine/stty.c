/* Stands in for Git Bash's stty. It prints its setting, so that a check can see when it ran. */
#include <stdio.h>

int main(int count, char **arguments) {
    if (count != 2) {
        return 1;
    }
    printf("[stty %s]", arguments[1]);
    return 0;
}
