// Sun, sky, haze and the tone curve. Colours are squared to make them linear, which is near enough to sRGB and cheap.

const vec3 snowColour = vec3(0.93, 0.96, 1.0);

// Light from the sky above, and warmer light thrown back by the ground.
vec3 ambient(vec3 normal)
{
    vec3 bounce = mix(vec3(0.13, 0.115, 0.08), vec3(0.2), snowCover) * (sunlight + 0.3);
    return mix(bounce, skylight, 0.6 + 0.4 * normal.y);
}

// Broad shadows of clouds, drifting with the wind.
float sunThroughClouds(vec3 place)
{
    vec2 p = (place.xz - windward.xz * showSeconds * 0.7) * 0.03;
    return 1.04 - 0.22 * smoothstep(0.5, 1.5, sin(p.x + sin(p.y * 1.3) * 1.2) + sin(p.y * 0.8 + 1.7));
}

// How far past an edge of the map that faces the open sea.
float pastOpenEdge(vec3 place)
{
    vec4 past = mix(vec4(-1000.0), vec4(-place.xz, place.xz - mapSide), openSea);
    return max(max(past.x, past.y), max(past.z, past.w));
}

// Thickens with distance, and towards the end of the land. Over the open sea it never hides the horizon.
float hazeAt(vec3 place)
{
    float far = clamp((distance(place, eye) - hazeBegins) / (hazeEnds - hazeBegins), 0.0, 1.0);
    vec2 past = max(abs(place.xz - 0.5 * mapSide) - 0.5 * mapSide, 0.0);
    // Far along the coast the fog gives way more gradually, or it would end in a wedge.
    float offshore = pastOpenEdge(place) / max(1.0, length(past) / 150.0);
    float ending = smoothstep(4.0, SURROUND - 2.0, length(past)) * (1.0 - smoothstep(-40.0, 40.0, offshore));
    return 1.0 - (1.0 - far * (0.75 + 0.25 * far) * (1.0 - 0.45 * smoothstep(-80.0, 80.0, offshore))) * (1.0 - ending);
}

// A filmic curve: a gentle toe, and a long shoulder that keeps the colour in sunlit plaster and snow.
vec3 toneMapped(vec3 light, float hazy)
{
    light = mix(light, vec3(dot(light, vec3(0.3, 0.55, 0.15))), 0.08) * 1.08;
    vec3 toned = light * (light * 1.2 + 0.15) / (light * (light * 1.15 + 0.66) + 0.22);
    return mix(sqrt(toned), haze, hazy);
}

vec3 skyTowards(vec3 direction)
{
    float glow = max(dot(direction, toSun), 0.0);
    return mix(haze, zenith, smoothstep(0.02, 0.6, direction.y)) + sunlight * 0.12 * glow * glow * glow * smoothstep(0.0, 0.1, direction.y);
}

// Moved out along the normal, so that a surface does not shade itself.
vec3 shadowPlace(vec3 place, vec3 normal)
{
    vec3 clip = (toShadow * vec4(place + (normal * 0.9 + toSun * 0.6) * shadowTexel, 1.0)).xyz;
    return vec3(clip.xy, clip.z * 0.5 + 0.5);
}

#if defined(FRAGMENT) && defined(PASS_SCENE)
uniform sampler2DShadow shadowMap; // the cascades, side by side

float sunSeen(vec3 place)
{
    float edge = max(abs(place.x), abs(place.y));
    vec2 uv = place.xy * 0.5 + 0.5;
#if CASCADES > 1
    bool outer = edge > CASCADE_EDGE;
    vec2 second = place.xy * cascade.z + cascade.xy;
    edge = outer ? max(abs(second.x), abs(second.y)) : 0.0;
    uv = (outer ? second * 0.5 + vec2(1.5, 0.5) : uv) * vec2(0.5, 1.0);
#endif
#if QUALITY == 0
    float seen = texture(shadowMap, vec3(uv, place.z));
#else
    const vec2 texel = vec2(1.0 / float(CASCADES), 1.0) / float(SHADOW_MAP_SIDE);
    const vec2 a = vec2(0.9, 0.35) * texel;
    const vec2 b = vec2(-0.35, 0.9) * texel;
    float seen = 0.25 * (texture(shadowMap, vec3(uv + a, place.z)) + texture(shadowMap, vec3(uv - a, place.z))
                       + texture(shadowMap, vec3(uv + b, place.z)) + texture(shadowMap, vec3(uv - b, place.z)));
#endif
    // Multisampling shades a face at the pixel's middle even where it misses that, so one seen edge on can ask about a
    // place deep under the land. What would cast a shadow there has been culled.
    seen *= step(0.0, dot(vec4(place, 1.0), shadowFloor));
    return 1.0 - (1.0 - seen) * shadowStrength * clamp((CASCADE_EDGE - edge) * 12.0, 0.0, 1.0);
}
#else
float sunSeen(vec3 place) { return 0.85; }
#endif
