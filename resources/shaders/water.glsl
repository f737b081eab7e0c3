// Rivers and lakes: clear in the shallows, and a rippled mirror elsewhere.
#include "frame.glsl"
#include "light.glsl"

VARYING vec4 surface; // place in cells, then flow
VARYING vec3 state;   // depth, haze, how much is mirrored
VARYING vec3 toEye;
VARYING vec3 forShadow;

#ifdef VERTEX
#include "ground_vertex.glsl"

void main()
{
    vec3 place = origin + vec3(corner.x, 0.0, corner.y);
    gl_Position = toClip * vec4(place, 1.0);
    surface = vec4(place.xz, slope.zw);
    toEye = normalize(eye - place);
    state = vec3(-height, hazeAt(place), mix(0.85, 0.34, smoothstep(0.1, 0.75, toEye.y)));
    forShadow = shadowPlace(place, vec3(0.0, 1.0, 0.0));
}
#else
uniform sampler2D grain;
uniform sampler2D reflection; // clear where only the sky is mirrored
out vec4 result;

vec2 rippleAt(vec2 place)
{
    return texture(grain, place * vec2(0.8, 1.3) / GRAIN_CELLS).ra - 0.5;
}

void main()
{
    // Two copies of the ripples drift downstream, and each fades out before it jumps back.
    float phase = fract(showSeconds / 5.0);
    vec2 drift = surface.zw * 3.0 + windward.xz * (0.4 + wind);
    vec2 ripple = mix(rippleAt(surface.xy - drift * phase), rippleAt(surface.xy + 11.3 - drift * fract(phase + 0.5)),
                      abs(phase * 2.0 - 1.0));
    float depth = state.x;
    float ice = smoothstep(0.0, 0.12, snowCover * 0.55 - 0.12 - depth + ripple.y * 0.05);

    vec2 bent = clamp(ripple * vec2(0.55, 0.9) * (0.6 + wind + rain) * 26.0 * gl_FragCoord.w, -1.0, 1.0);
    vec4 mirrored = textureLod(reflection, gl_FragCoord.xy * pixel + bent * GREATEST_RIPPLE * min(depth * 3.0, 1.0), 0.0);
    vec3 outgoing = normalize(vec3(-toEye.x + ripple.x * 0.5, toEye.y + ripple.y * 0.25, -toEye.z + ripple.x * 0.3));
    vec3 image = mirrored.rgb * 0.92 + mix(skyTowards(outgoing), haze, 0.22 + ripple.x * 0.7) * (1.0 - mirrored.a);

    float sun = sunSeen(forShadow);
    vec3 body = mix(vec3(0.33, 0.47, 0.41), vec3(0.11, 0.25, 0.29), smoothstep(0.0, 1.1, depth));
    vec3 light = skylight + sunlight * toSun.y * (0.35 + 0.65 * sun);
    vec3 colour = mix(toneMapped(body * body * light, 0.0), image, state.z);
    colour += sunlight * sun * 0.3 * smoothstep(0.985, 0.997, dot(outgoing, toSun));

    float lapping = 0.09 + 0.03 * sin(showSeconds * 1.3 + surface.x * 0.7 + surface.y) + ripple.x * 0.14;
    float foam = smoothstep(0.0, 0.05, 0.05 - abs(depth - lapping)) * 0.3;
    colour = mix(colour, toneMapped(vec3(0.56, 0.64, 0.7) * light, 0.0), max(foam, ice * 0.85));
    float opacity = smoothstep(0.0, 0.06, depth) * max(mix(0.3, 0.97, smoothstep(0.0, 0.75, depth)) + foam, ice);
    result = vec4(mix(colour, haze, state.y), 1.0) * min(opacity, 1.0);
}
#endif
