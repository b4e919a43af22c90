/* The text of the public headers, for tests that must cover all that they declare. */
#ifndef HEADERS_H
#define HEADERS_H

/* Visits each line that starts with `prefix`, in every header that gridplay.h includes. The
 * working directory is tests/. */
void visit_header_lines(const char *prefix, void (*visit)(const char *line));

#endif
