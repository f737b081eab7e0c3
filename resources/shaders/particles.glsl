// Smoke, fire, dust, spray and chips from emitters or, with WEATHER, rain and snow round the middle of the picture. Nothing is
// kept between frames: each particle's life is a function of its number and the time.
#include "frame.glsl"
#include "light.glsl"

VARYING vec4 painted; // premultiplied, so that flames can add light
VARYING vec2 across;

#ifdef VERTEX
const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

vec3 lots(uint seed)
{
    return vec3(scatter(seed * 3u), scatter(seed * 3u + 1u), scatter(seed * 3u + 2u));
}

#ifdef WEATHER
void main()
{
    across = corners[gl_VertexID % 6];
    vec3 lot = lots(uint(gl_VertexID / 6));
    bool snowing = snowfall > rain;
    float range = distance(eye, target);
    // The box changes size in steps, so that drops stay put in the world while the camera moves.
    float side = exp2(floor(log2(range) + 0.4));
    vec3 fall = windward * wind * (snowing ? 2.5 : 7.0) - vec3(0.0, snowing ? 1.5 + lot.x : 19.0, 0.0);
    vec3 middle = mix(target, eye, 0.3);
    vec3 place = middle + (fract(lot + (fall * seconds - middle) / side) - 0.5) * side;
    place.xz += snowing ? sin(seconds * 1.1 + lot.yz * 40.0) * 0.3 : vec2(0.0);

    float size = distance(place, eye) * 0.001 * (0.7 + 0.6 * fract(lot.z * 31.0));
    vec3 offset = snowing ? (viewRight * across.x + viewUp * across.y) * size * 1.5
                          : (viewRight * across.x * 0.5 - normalize(fall) * across.y * 13.0) * size;
    gl_Position = toClip * vec4(place + offset, 1.0);
    painted = snowing ? vec4(0.95) : vec4(0.80, 0.86, 0.92, 1.0) * 0.42;
}
#else
layout(location = 0) in vec4 source; // place and size
layout(location = 1) in uint emission;

vec4 smoke(vec3 albedo, float opacity, float hazy)
{
    return vec4(toneMapped(albedo * (skylight + sunlight * 0.45), hazy), 1.0) * opacity;
}

void main()
{
    across = corners[gl_VertexID % 6];
    uint number = uint(gl_VertexID / 6);
    uint seed = uint(int(source.x * 16.0)) * 7919u + uint(int(source.z * 16.0)) * 104729u;
    bool rises = emission == EMISSION_SMOKE || emission == EMISSION_SOOT;
    float lifetime = rises ? 6.5 : (emission == EMISSION_DUST || emission == EMISSION_SPRAY ? 2.2 : 1.25);
    float lives = showSeconds / lifetime + float(number) / float(PARTICLES_PER_EMITTER) + scatter(seed);
    float age = fract(lives);
    vec3 lot = lots(seed + number * 131u + uint(lives) * 977u) * 2.0 - 1.0;
    float fade = smoothstep(0.0, 0.08, age) * (1.0 - age);
    float hazy = hazeAt(source.xyz);

    vec3 travel;
    float size;
    if (rises) {
        travel = vec3(0.0, 3.4 * age, 0.0) + windward * age * age * (1.0 + 3.0 * wind) + lot * 0.35 * age;
        size = 0.16 + 0.75 * age;
        painted = emission == EMISSION_SOOT ? smoke(vec3(0.035 + 0.05 * age), fade * 0.9, hazy)
                                            : smoke(vec3(0.62), fade * (1.0 - 0.5 * age) * (0.34 + 0.22 * leafFall), hazy);
    } else if (emission == EMISSION_FIRE) {
        travel = vec3(lot.x, 0.0, lot.z) * 0.55 * (1.0 - 0.7 * age) + vec3(0.0, 1.9 + 0.6 * lot.y, 0.0) * age;
        travel += windward * age * age * wind;
        size = 0.55 * sqrt(1.0 - age);
        painted = vec4(mix(vec3(1.0, 0.74, 0.24), vec3(0.95, 0.24, 0.04), min(age * 1.7, 1.0)), 0.62) * min(fade * 2.2, 1.0);
    } else if (emission == EMISSION_SPRAY) {
        travel = vec3(lot.x * (1.0 + 0.5 * age), (0.9 + 0.5 * lot.y) * sqrt(age), lot.z * (1.0 + 0.5 * age)) + windward * age * wind;
        size = 0.4 + 0.7 * age;
        painted = smoke(vec3(0.95, 1.0, 1.05), fade * 0.5, hazy);
    } else if (emission == EMISSION_DUST) {
        travel = vec3(lot.x, 0.55 + 0.3 * lot.y, lot.z) * sqrt(age);
        size = 0.18 + 0.3 * age;
        painted = smoke(vec3(0.46, 0.37, 0.25), fade * 0.3, hazy);
    } else {
        travel = vec3(lot.x * 0.7, 2.0 + 0.5 * lot.y - 2.6 * age, lot.z * 0.7) * age;
        size = 0.05 / sqrt(source.w);
        painted = (emission == EMISSION_SPARKS ? vec4(1.0, 0.66, 0.2, 0.3) : vec4(0.9, 0.76, 0.5, 1.0)) * min(fade * 4.0, 1.0);
    }
    vec3 offset = viewRight * across.x + viewUp * across.y * (emission == EMISSION_FIRE ? 1.5 : 1.0);
    gl_Position = toClip * vec4(source.xyz + (travel + offset * size) * source.w, 1.0);
}
#endif
#else
out vec4 result;

void main()
{
    result = painted * clamp(1.6 - 1.6 * dot(across, across), 0.0, 1.0);
}
#endif
