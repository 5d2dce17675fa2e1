// The functions in which a thread may wait for long. Java calls each under the first name, so that
// a collection need not wake the thread. See gc/Mutators.h.

#include "gc/Mutators.h"

JAOT_DEFINE_BLOCKED(jaot_blocked_accept, accept)
JAOT_DEFINE_BLOCKED(jaot_blocked_await_exit, jaot_await_exit)
JAOT_DEFINE_BLOCKED(jaot_blocked_connect, connect)
JAOT_DEFINE_BLOCKED(jaot_blocked_epoll_wait, epoll_wait)
JAOT_DEFINE_BLOCKED(jaot_blocked_fdatasync, fdatasync)
JAOT_DEFINE_BLOCKED(jaot_blocked_fsync, fsync)
JAOT_DEFINE_BLOCKED(jaot_blocked_getaddrinfo, getaddrinfo)
JAOT_DEFINE_BLOCKED(jaot_blocked_getnameinfo, getnameinfo)
JAOT_DEFINE_BLOCKED(jaot_blocked_lock_range, jaot_lock_range)
JAOT_DEFINE_BLOCKED(jaot_blocked_poll, poll)
JAOT_DEFINE_BLOCKED(jaot_blocked_read, read)
JAOT_DEFINE_BLOCKED(jaot_blocked_readv, readv)
JAOT_DEFINE_BLOCKED(jaot_blocked_recvfrom, recvfrom)
JAOT_DEFINE_BLOCKED(jaot_blocked_sendfile, sendfile)
JAOT_DEFINE_BLOCKED(jaot_blocked_sendto, sendto)
JAOT_DEFINE_BLOCKED(jaot_blocked_write, write)
JAOT_DEFINE_BLOCKED(jaot_blocked_writev, writev)
