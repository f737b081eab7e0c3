// The land, with roads, fields, yards and baked occlusion from its chunk's paint.
#include "frame.glsl"
#include "light.glsl"
#include "mirror.glsl"

#ifdef PASS_SCENE
VARYING vec4 places; // on the paint, and in cells
VARYING vec4 turf;   // the colour of the untouched ground, and its height over the water
VARYING vec4 state;  // sun, haze, snow, rock
VARYING vec4 forShadow; // then the height, by which rock is bedded
#elif defined(PASS_REFLECTION)
VARYING vec3 mirrored;
#endif

const vec3 rockColour = vec3(0.48, 0.49, 0.45);

#ifdef VERTEX
#include "ground_vertex.glsl"

vec3 turfColour()
{
    float dry = corner.w / 255.0;
    vec3 grass = mix(vec3(0.31, 0.44, 0.24), vec3(0.52, 0.55, 0.29), dry);
    grass = mix(grass, grass * vec3(1.0, 1.05, 1.02), freshness);
    grass = mix(grass, mix(vec3(0.43, 0.44, 0.24), vec3(0.59, 0.51, 0.29), dry), max(autumn, leafFall) * 0.85);
    // It flowers purple in late summer, and is rust for the rest of the year.
    grass = mix(grass, mix(vec3(0.42, 0.36, 0.27), vec3(0.46, 0.33, 0.41), max(fruit, 0.35) * (1.0 - leafFall)), cover.w * 0.85);
    vec3 litter = mix(vec3(0.26, 0.33, 0.19), vec3(0.40, 0.32, 0.19), autumn);
    return mix(mix(grass, litter, cover.x * 0.8), vec3(0.68, 0.62, 0.46), cover.y);
}

void main()
{
    vec3 place = origin + vec3(corner.x, height - corner.z * SKIRT_DEPTH, corner.y);
#ifdef PASS_SHADOW
    place.y -= 0.45; // so that a coarser level never shades the finer one that is seen
#endif
    gl_Position = toClip * vec4(place, 1.0);
#ifndef PASS_SHADOW
    vec3 normal = vec3(slope.x, sqrt(max(1.0 - dot(slope.xy, slope.xy), 0.0)), slope.y);
    float sun = max(dot(normal, toSun), 0.0) * sunThroughClouds(place);
    float snow = max(snowCover * smoothstep(-0.1, 0.25, height - waterLevel), smoothstep(snowLine - 4.0, snowLine + 3.0, height));
    snow *= smoothstep(0.45, 0.85, normal.y) * (1.0 - 0.2 * cover.x);
#endif
#ifdef PASS_SCENE
    places = vec4((corner.xy * 2.0 + 0.5) / vec2(65.0, 130.0), place.xz);
    turf = vec4(turfColour(), height - waterLevel);
    state = vec4(sun, hazeAt(place), snow, cover.z);
    forShadow = vec4(shadowPlace(place, normal), height);
#elif defined(PASS_REFLECTION)
    placeInMirror(place);
    vec3 colour = mix(mix(turfColour(), rockColour, cover.z), snowColour, snow);
    mirrored = toneMapped(colour * colour * (skylight + sunlight * sun * 0.8), hazeAt(place));
#endif
}
#elif defined(PASS_SHADOW)
void main() {}
#elif defined(PASS_REFLECTION)
out vec4 result;

void main()
{
    result = vec4(mirrored, 1.0);
}
#else
#include "roads.glsl"

uniform sampler2D paint; // dirt, paving, soil, shade; and the roads in its lower half
uniform sampler2D grain; // fine noise, chisel facets, cobbles, broad noise
out vec4 result;

float ramp(float from, float to, float value)
{
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

void main()
{
    vec4 painted = textureLod(paint, places.xy, 0.0);
    vec4 noise = texture(grain, places.zw / GRAIN_CELLS) - 0.5;
    float ragged = noise.r * 0.34 + noise.g * 0.1;

    vec3 colour = turf.rgb * (1.0 + noise.g * 0.085 + noise.r * 0.12 + noise.a * vec3(0.16, 0.08, 0.0));
    float bed = fract(forShadow.w * 0.42 + noise.a * 1.6 + noise.g * 0.2);
    float strata = manyWaters * (0.16 * bed - 0.2 * ramp(0.16, 0.0, bed) - 0.08) * ramp(0.8, 1.0, state.w) * ramp(-0.14, 0.1, noise.a);
    colour = mix(colour, rockColour * (1.0 + strata + noise.g * 0.18 + noise.a * 0.3 + noise.r * 0.12), ramp(0.42, 0.58, state.w + noise.g * 0.45));

    float trodden = ramp(0.1, 0.62, painted.r + ragged * min(painted.r * 5.0, 1.0));
    colour = mix(colour, vec3(0.57, 0.49, 0.35) * (0.92 + 0.16 * painted.r + noise.r * 0.14 + noise.b * 0.05), trodden);

    float furrow = abs(fract(places.w * 2.0) - 0.5) * 2.0 - 0.5;
    furrow *= clamp(1.5 - fwidth(places.w) * 7.0, 0.0, 1.0) * ramp(0.86, 0.98, painted.b); // a turned field has its own
    float tilled = ramp(0.42, 0.58, painted.b + ragged * 0.4);
    colour = mix(colour, vec3(0.40, 0.32, 0.22) * (1.0 - furrow * 0.36 + noise.r * 0.2), tilled);

    float paved = ramp(0.44, 0.54, painted.g + noise.b * 0.25);
    colour = mix(colour, vec3(0.57, 0.56, 0.49) * (1.0 + noise.b * 0.5), paved);

    vec4 gaps = (1.0 - textureLod(paint, places.xy + vec2(0.0, 0.5), 0.0)) * roadReach;
    float pixelCells = max(0.5 * (fwidth(places.z) + fwidth(places.w)), 0.002);
    float road = 0.0;
    if (gaps.x < 1.0)
        colour = withRoads(colour, gaps, noise, paved, pixelCells, road);

    float swept = max(max(trodden * painted.r, paved), road) * 0.62 - furrow * tilled * 0.4;
    float snow = ramp(0.3, 0.62, state.z * (1.0 - swept) + (noise.a * 0.6 + ragged) * min(state.z * 4.0, 1.0) * (1.2 - state.z));
    colour = mix(colour * (1.0 - 0.14 * rain), snowColour * (1.0 + noise.g * 0.03), snow);
    colour *= 1.0 - 0.22 * ramp(0.14, 0.0, turf.w); // wet at the water's edge
    if (min(gaps.z, gaps.w) < roadReach - 0.01)
        colour = withChalk(colour, gaps, places.zw, pixelCells);

    vec3 light = skylight * (1.0 - painted.a * 0.62) + sunlight * state.x * sunSeen(forShadow.xyz) * (1.0 - painted.a * 0.3);
    result = vec4(toneMapped(colour * colour * light, state.y), 1.0);
}
#endif
