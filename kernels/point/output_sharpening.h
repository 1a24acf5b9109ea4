// An unsharp mask on the roots of light. All channels get the step of their luma, so edges take no colour.

struct SharpenOutput {
    float amount;
};

KERNEL real3 applySharpenOutput(PARAMS(SharpenOutput) p, real3 in, real3 blurredRoots) {
    const real3 light = clamp(in, 0.0f, 1.0f);
    const real3 roots = rootsOfShown(in);
    const real3 detail = roots - blurredRoots;
    const real wanted = (detail.x * 0.2627f + detail.y * 0.678f + detail.z * 0.0593f) * p->amount;
    // A strong edge needs no help, and would get a halo.
    const float most = 0.07f;
    const real3 sharp = max(roots + wanted * most / sqrt(wanted * wanted + most * most), 0.0f);
    return in + (sharp * sharp - light);
}
