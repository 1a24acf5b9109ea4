// 0 up to a `position` of 0 and 1 from 1 on, without a corner at either end.
KERNEL real easedRamp(real position) {
    const real t = saturate(position);
    return t * t * (3.0f - t * 2.0f);
}
