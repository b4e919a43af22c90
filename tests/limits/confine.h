/* Runs work in a process of its own, with little stack, memory or time. Include test.h first. */
#ifndef CONFINE_H
#define CONFINE_H

#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A sanitizer's own frames and address space would not fit, so under one only time is capped. */
#if defined(__has_feature)
#define IS_SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED 1
#else
#define IS_SANITIZED 0
#endif

enum {
    STACK_SIZE = 64 * 1024,
    KILLED = -100 /* in place of a status: out of stack or time, or crashed */
};

typedef struct task {
    gp_status (*work)(int32_t amount);
    int32_t amount;
    rlim_t megabytes; /* of address space; 0 for no cap */
    rlim_t seconds;   /* of the processor's time */
} task;

static inline void *work_and_exit(void *context)
{
    const task *job = context;
    exit(job->work(job->amount) - KILLED);
}

static inline void start_confined(task *job)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){job->seconds, job->seconds});
    if (job->megabytes > 0 && !IS_SANITIZED) {
        setrlimit(RLIMIT_AS, &(struct rlimit){job->megabytes << 20, job->megabytes << 20});
    }
    signal(SIGSEGV, SIG_DFL); /* cmocka's handler would carry on with the tests in this process */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (!IS_SANITIZED) {
        size_t least = (size_t)PTHREAD_STACK_MIN;
        pthread_attr_setstacksize(&attributes, least > STACK_SIZE ? least : STACK_SIZE);
    }
    pthread_t thread;
    if (pthread_create(&thread, &attributes, work_and_exit, job) == 0) {
        pthread_join(thread, NULL);
    }
    abort();
}

/* Returns the work's status, or KILLED. The stack is 64 KiB. */
static inline gp_status run_confined(task job)
{
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        start_confined(&job);
    }
    int ending;
    assert_int_equal(waitpid(child, &ending, 0), child);
    return WIFEXITED(ending) ? WEXITSTATUS(ending) + KILLED : KILLED;
}

#endif
