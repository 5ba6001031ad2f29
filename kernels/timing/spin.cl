// Keeps the device busy for a time in proportion to `turns`, so that the benchmark can queue calls behind it.

KERNEL entry(OUTPUT(word), uint turns) {
    begin_kernel();
    OPEN(word);
    uint v = turns;
    for (uint turn = 0; turn < turns; turn++) v = v * v + turn;
    if (local_id() == 0) *ROW(uint, word, 0) = v;
}
