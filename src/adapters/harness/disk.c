/* Stands between a program and the system's two calls that sync a file. See disk.rs. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_set(const char *variable) {
    return access(getenv(variable), F_OK) == 0;
}

static int sync_as_told(long call, int file) {
    int is_main_thread = syscall(SYS_gettid) == getpid();
    int log = open(getenv("DISK_LOG"), O_WRONLY | O_APPEND | O_CREAT, 0600);
    dprintf(log, "%s\n", is_main_thread ? "main" : "other");
    close(log);

    while (is_set("DISK_HELD")) {
        usleep(1000);
    }
    if (is_set("DISK_BROKEN")) {
        errno = EIO;
        return -1;
    }
    usleep(atoi(getenv("DISK_MICROSECONDS")));
    return syscall(call, file);
}

int fsync(int file) {
    return sync_as_told(SYS_fsync, file);
}

int fdatasync(int file) {
    return sync_as_told(SYS_fdatasync, file);
}
