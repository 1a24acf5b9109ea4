// Between linear Rec. 2020 and Oklab (Björn Ottosson, 2020), whose x is lightness as it is seen, and whose
// angle of y and z is the hue. engine/color/oklab.h is the same for modules' own sums.

// A little flare keeps the cube root's infinite slope away from the noise in the shadows.
KERNEL real oklabRoot(real cone) {
    return power(max(cone, 0.0f) + 0.001f, 1.0f / 3.0f);
}

KERNEL real oklabCone(real root) {
    return root * root * root - 0.001f;
}

// The flare gives black a lightness of 0.1.
KERNEL real oklabAboveBlack(real lightness) {
    return max(lightness - 0.1f, 0.0f);
}

// Each matrix works on differences from its middle channel, so that grey stays exactly grey.
KERNEL real3 oklabFromLight(real3 light) {
    const real red = light.x - light.y;
    const real blue = light.z - light.y;
    const real middle = oklabRoot(light.y + (red * 0.2651330603f + blue * 0.0990275683f));
    const real first = oklabRoot(light.y + (red * 0.6167557879f + blue * 0.0230458100f)) - middle;
    const real last = oklabRoot(light.y + (red * 0.1001026313f + blue * 0.6959908482f)) - middle;
    return make3(middle + (first * 0.2104542553f - last * 0.0040720468f),
                 first * 1.9779984951f + last * 0.4505937099f, first * 0.0259040371f - last * 0.8086757660f);
}

KERNEL real3 lightFromOklab(real3 lab) {
    const real middle = oklabCone(lab.x - (lab.y * 0.1055613423f + lab.z * 0.0638541748f));
    const real first = oklabCone(lab.x + (lab.y * 0.3963377922f + lab.z * 0.2158037581f)) - middle;
    const real last = oklabCone(lab.x - (lab.y * 0.0894841821f + lab.z * 1.2914855379f)) - middle;
    return make3(middle + (first * 2.1399067200f + last * 0.1064827755f),
                 middle - (first * 0.8847358342f + last * 0.2784951071f),
                 middle + (last * 1.5030768938f - first * 0.0485737534f));
}

KERNEL real oklabChroma(real3 lab) {
    return sqrt(lab.y * lab.y + lab.z * lab.z);
}

// In turns, from -1/2 to 1/2. The arc tangent is that of Abramowitz and Stegun, 4.4.49.
KERNEL real oklabHue(real3 lab) {
    const real t = (fabs(lab.z) - fabs(lab.y)) / max(fabs(lab.z) + fabs(lab.y), 1e-20f);
    const real t2 = t * t;
    const real t4 = t2 * t2;
    const real low = (t2 * 0.1999355085f - 0.3333314528f) + t4 * (t2 * 0.1065626393f - 0.1420889944f);
    const real high = (t2 * 0.0429096138f - 0.0752896400f) + t4 * (t2 * 0.0028662257f - 0.0161657367f);
    const real inQuarter = (t + t * t2 * (low + t4 * t4 * high)) * 0.1591549431f + 0.125f;
    const real inHalf = pick(lab.y < 0.0f, 0.5f - inQuarter, inQuarter);
    return pick(lab.z < 0.0f, -inHalf, inHalf);
}

KERNEL real luminanceOfLight(real3 light) {
    return light.x * 0.2627002120f + light.y * 0.6779980715f + light.z * 0.0593017165f;
}
