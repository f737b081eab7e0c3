// Rivers, lakes and the sea: clear in the shallows, a rippled mirror elsewhere, and white where they fall or break. With
// OPEN_SEA it draws the sea from the last chunk to the horizon, wherever nothing else is.
#include "frame.glsl"
#include "light.glsl"

#ifdef OPEN_SEA
VARYING vec3 direction;
#else
VARYING vec4 surface; // place in cells, then flow
VARYING vec4 state;   // depth, haze, level, how much of the land is mirrored
VARYING vec3 stirred; // near a fall, foam, sea
VARYING vec3 toEye;
VARYING vec3 forShadow;
#endif

#if defined(VERTEX) && defined(OPEN_SEA)
void main()
{
    vec2 place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(place, 1.0, 1.0);
    direction = viewRight * place.x * spread.x + viewUp * place.y * spread.y - cross(viewRight, viewUp);
}
#elif defined(VERTEX)
#include "ground_vertex.glsl"

void main()
{
    vec3 place = origin + vec3(corner.x, waterLevel, corner.y);
    gl_Position = toClip * vec4(place, 1.0);
    surface = vec4(place.xz, slope.zw);
    toEye = normalize(eye - place);
    state = vec4(waterLevel - height, hazeAt(place), waterLevel, 1.0 - smoothstep(30.0, SURROUND - 8.0, pastOpenEdge(place)));
    stirred = stirring.xyz;
    forShadow = shadowPlace(place, vec3(0.0, 1.0, 0.0));
}
#else
uniform sampler2D grain;
uniform sampler2D reflection; // clear where only the sky is mirrored
out vec4 result;

const vec3 foamColour = vec3(0.56, 0.64, 0.7);

vec2 noiseAt(vec2 place)
{
    return texture(grain, place / GRAIN_CELLS).ra - 0.5;
}

// Two copies of the ripples drift downstream, and each fades out before it jumps back.
vec2 ripplesAt(vec2 place, vec2 flow)
{
    const vec2 stretch = vec2(0.8, 1.3);
    float phase = fract(showSeconds / 5.0);
    vec2 drift = flow * 3.0 + windward.xz * (0.4 + wind);
    return mix(noiseAt((place - drift * phase) * stretch), noiseAt((place + 11.3 - drift * fract(phase + 0.5)) * stretch),
               abs(phase * 2.0 - 1.0));
}

// Long waves that run before the wind, from -1 to 1. Far off they are too fine to see.
float swellAt(vec2 place, vec2 ripple)
{
    float along = dot(place, windward.xz) * 0.9 + noiseAt(place * 0.17).y * 16.0 + ripple.y * 2.0;
    return sin(along - showSeconds * 0.9) * clamp(1.3 - fwidth(along), 0.0, 1.0);
}

vec3 lightOnWater(float sun)
{
    return skylight + sunlight * toSun.y * (0.35 + 0.65 * sun);
}

vec3 stillColour(vec3 toEye, vec2 ripple, vec4 mirrored, float depth, float sea, float swell, float sun)
{
    vec3 outgoing = normalize(vec3(-toEye.x + ripple.x * 0.5, toEye.y + ripple.y * 0.25, -toEye.z + ripple.x * 0.3));
    vec3 image = mirrored.rgb * 0.92 + mix(skyTowards(outgoing), haze, 0.22 + ripple.x * 0.7) * (1.0 - mirrored.a);
    vec3 fresh = mix(vec3(0.33, 0.47, 0.41), vec3(0.11, 0.25, 0.29), smoothstep(0.0, 1.1, depth));
    vec3 salt = mix(vec3(0.27, 0.56, 0.53), vec3(0.07, 0.26, 0.38), smoothstep(0.1, 2.6, depth)) * (1.0 + 0.06 * swell);
    vec3 body = mix(fresh, salt, sea);
    // A sea is too rough to mirror much.
    float share = mix(0.85, 0.34, smoothstep(0.1, 0.75, toEye.y)) * (1.0 - sea * (0.55 - 0.05 * swell));
    vec3 colour = mix(toneMapped(body * body * lightOnWater(sun), 0.0), image, share);
    // On a wide sea the sun's image would blind, so only the steepest ripples catch it.
    float glitter = mix(0.3, 0.025 + 0.2 * smoothstep(0.1, 0.2, ripple.x * (1.0 + 0.5 * swell)), sea);
    colour += sunlight * sun * glitter * smoothstep(0.985, 0.997, dot(outgoing, toSun));
    float whitecap = smoothstep(0.0, 0.05, ripple.x * swell * step(0.0, swell) + ripple.y * 0.4 - 0.33 + 0.12 * wind);
    return mix(colour, toneMapped(foamColour * lightOnWater(sun), 0.0), whitecap * sea * 0.55);
}

#ifdef OPEN_SEA
void main()
{
    vec3 way = normalize(direction);
    vec3 place = eye + way * eye.y / max(-way.y, 0.0005);
    vec2 ripple = ripplesAt(place.xz, vec2(0.0));
    vec3 colour = stillColour(-way, ripple, vec4(0.0), 3.0, 1.0, swellAt(place.xz, ripple), 1.0);
    result = vec4(mix(colour, haze, hazeAt(place)), 1.0) * smoothstep(0.0, 0.004, -way.y);
}
#else
// Breakers follow the lines of depth in to the shore.
float surfAt(float depth, vec2 ripple)
{
    float wave = fract(depth * 1.7 + showSeconds * 0.13 + noiseAt(surface.xy * 0.35).y * 1.3 + ripple.x * 0.22);
    float crest = smoothstep(0.0, 0.04, wave) * (1.0 - smoothstep(0.04, 0.34 + ripple.x * 0.8, wave));
    return crest * (1.0 - smoothstep(0.25, 1.15, depth));
}

// Ropes of white water, which stretch as they gather speed.
float ropesAt()
{
    vec2 downstream = surface.zw / max(length(surface.zw), 0.05);
    downstream = normalize(round(downstream * 1.3) + 0.001);
    float across = surface.x * downstream.y - surface.y * downstream.x;
    float falling = state.z + showSeconds * 4.5;
    return noiseAt(vec2(across * 3.2, falling * 0.3)).x + 0.6 * noiseAt(vec2(across * 6.0 + 7.0, (falling + showSeconds * 2.0) * 0.7)).x;
}

void main()
{
    float depth = state.x;
    float sea = stirred.z;
    vec2 ripple = ripplesAt(surface.xy, surface.zw * (1.0 + stirred.y));
    float ice = smoothstep(0.0, 0.12, snowCover * 0.55 - 0.12 - depth + ripple.y * 0.05) * (1.0 - max(sea, min(stirred.y * 2.0, 1.0)));

    vec2 bent = clamp(ripple * vec2(0.55, 0.9) * (0.6 + wind + rain + sea) * 26.0 * gl_FragCoord.w, -1.0, 1.0);
    vec4 mirrored = textureLod(reflection, gl_FragCoord.xy * pixel + bent * GREATEST_RIPPLE * min(depth * 3.0, 1.0), 0.0);
    float sun = sunSeen(forShadow);
    float lapping = 0.09 + 0.03 * sin(showSeconds * 1.3 + surface.x * 0.7 + surface.y) + ripple.x * 0.14;
    float foam = smoothstep(0.0, 0.05, 0.05 - abs(depth - lapping)) * 0.3;
    float swell = 0.0;
    float steep = 0.0;
    vec3 fallen = vec3(0.0);
    if (manyWaters > 0.0) {
        swell = swellAt(surface.xy, ripple);
        vec3 place = vec3(surface.x, state.z, surface.y);
        vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
        steep = smoothstep(0.015, 0.12, 1.0 - abs(normal.y)) * stirred.x;
        float boil = noiseAt(surface.xy * 2.6 - surface.zw * showSeconds * 3.0).x;
        foam = max(foam, max(surfAt(depth, ripple) * sea * 0.8, smoothstep(0.3, 0.75, stirred.y + ripple.x * 1.1 + boil * 0.5) * 0.9));
        float white = smoothstep(-0.2, 0.12, ropesAt() + 0.5 * noiseAt(vec2(dot(surface.xy, vec2(2.3, 1.9)), 3.0)).y + 0.22 * (stirred.y - 0.6) + 0.1 * (0.5 - abs(normal.y)));
        fallen = toneMapped(mix(vec3(0.13, 0.27, 0.31), foamColour * 1.25, white) * lightOnWater(0.35 + 0.65 * sun), 0.0);
    }
    vec3 colour = stillColour(toEye, ripple, mirrored * state.w, depth, sea, swell, sun);
    colour = mix(colour, toneMapped(foamColour * lightOnWater(sun), 0.0), max(foam, ice * 0.85));
    colour = mix(colour, fallen, steep);
    float clouded = mix(0.3, 0.97, smoothstep(0.0, 0.75, depth)) + 0.03 * sea + foam + steep * 0.6;
    result = vec4(mix(colour, haze, state.y), 1.0) * min(smoothstep(0.0, 0.06, depth) * max(clouded, ice), 1.0);
}
#endif
#endif
