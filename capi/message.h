#ifndef QUARTERMASTER_MESSAGE_H
#define QUARTERMASTER_MESSAGE_H

enum { MESSAGE_SIZE = 1024 };

/* The calling thread's message. An export runs on the thread that called it. */
char *thread_message(void);

#endif
