// Bins of one whole width, from `lower` on. None holds a value above `upper`.
typedef struct { int lower, upper; uint width; } Even;
