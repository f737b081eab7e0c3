// Models, in all three passes. Faces are flat, so each vertex works out its colour both in sun and in shade, and a
// pixel only chooses between them.
#include "frame.glsl"
#include "light.glsl"
#include "mirror.glsl"

#ifndef PASS_SHADOW
VARYING vec3 inSun;
VARYING vec3 inShade;
#endif
#ifdef PASS_SCENE
VARYING vec3 forShadow;
#endif

#ifdef VERTEX
#include "instance.glsl"

vec3 foliageColour(vec3 summer, float lot)
{
    uint material = meshKind.x;
    vec3 colour = summer * mix(vec3(0.84, 0.92, 0.98), vec3(1.18, 1.1, 0.92), fract(lot * 3.0));
    if (material == MATERIAL_NEEDLES)
        return colour;
    // Pale leaves, like the birch's, turn gold, and dark ones rust and red.
    float pale = smoothstep(0.47, 0.56, summer.g);
    vec3 turnedLeaf = mix(mix(vec3(0.62, 0.26, 0.15), vec3(0.76, 0.48, 0.17), lot),
                          mix(vec3(0.82, 0.55, 0.18), vec3(0.80, 0.68, 0.25), lot), pale);
    colour = mix(colour, colour * vec3(1.08, 1.08, 1.0), freshness);
    colour = mix(colour, turnedLeaf, smoothstep(0.0, 0.55, autumn - 0.45 * fract(lot * 2.0)));
    vec3 petals = mix(vec3(0.90, 0.66, 0.70), vec3(0.92, 0.86, 0.82), fract(lot * 5.0));
    return material == MATERIAL_BLOSSOM ? mix(colour, petals, blossom) : colour;
}

vec3 surfaceColour(Instance self, vec3 place, vec3 normal)
{
    uint material = meshKind.x;
    float lot = float(self.variation) / 255.0;
    vec3 colour = meshColour.rgb;
    if (material == MATERIAL_TINTED)
        colour *= self.tint;
    if (material == MATERIAL_SKIN)
        colour *= mix(vec3(1.0), vec3(0.62, 0.52, 0.46), lot * lot);
    if (material == MATERIAL_CROP)
        colour = mix(vec3(0.41, 0.57, 0.24), colour, smoothstep(140.0, 242.0, float(self.progress)));
    if (material >= MATERIAL_NEEDLES && material <= MATERIAL_BLOSSOM)
        colour = foliageColour(colour, foliageLot(self));
    if ((self.flags & FLAG_CHARRED) != 0u)
        colour = mix(colour, vec3(0.13, 0.11, 0.10), 0.68);
    if ((self.flags & FLAG_MARKED) != 0u)
        colour = mix(colour, vec3(0.86, 0.42, 0.22), 0.42);

    // Snow lies first on what is flattest, and never on what moves.
    float depth = max(snowCover, smoothstep(snowLine - 3.0, snowLine + 2.0, place.y));
    float lying = smoothstep(0.0, 0.3, normal.y * (0.55 + 0.45 * meshColour.a) + 0.82 * depth - (material == MATERIAL_NEEDLES ? 1.16 : 1.03));
    bool catches = meshKind.y <= MOTION_SWAY && material != MATERIAL_GLOW;
    return mix(colour, snowColour * (0.93 + 0.12 * meshColour.g), catches ? lying : 0.0);
}

// Like a model in card: no sun, shadow or snow falls on it, but its door and windows still show.
vec3 paleColour(Instance self, vec3 normal)
{
    vec3 card = (self.flags & FLAG_PLANNED) != 0u ? vec3(0.72, 0.85, 1.0) : vec3(1.0, 0.95, 0.82);
    float tone = 0.6 + 0.44 * smoothstep(0.2, 0.55, dot(meshColour.rgb, vec3(0.33)));
    return card * tone * (0.9 + 0.1 * dot(normal, toSun));
}

vec3 givenLight(Instance self)
{
    float flicker = 0.85 + 0.15 * sin(showSeconds * 9.0 + self.position.x + meshPlace.x);
    float strength = meshKind.x == MATERIAL_GLOW ? 1.6 * flicker : (meshKind.x == MATERIAL_WINDOW ? lamplight : 0.0);
    return (self.flags & FLAG_ACTIVE) != 0u ? vec3(1.5, 0.52, 0.1) * strength : vec3(0.0);
}

void main()
{
    Instance self = readInstance();
    vec3 place;
    vec3 normal;
    animate(self, place, normal);
    gl_Position = toClip * vec4(shown(self) ? place : self.position, 1.0);
#ifdef PASS_REFLECTION
    placeInMirror(shown(self) ? place : self.position);
#endif
#ifndef PASS_SHADOW
    vec3 colour = surfaceColour(self, place, normal);
    vec3 albedo = colour * colour;
    // Light wraps a little way round foliage, and shines through it.
    float wrap = meshKind.x >= MATERIAL_CROP ? 0.25 : 0.0;
    float sun = max(dot(normal, toSun) + wrap, 0.0) / (1.0 + wrap) * sunThroughClouds(self.position);
    float open = meshKind.x == MATERIAL_CROP ? 0.4 + 0.6 * meshColour.a : meshColour.a;
    vec3 shade = albedo * (ambient(normal) + sunlight * wrap * 0.2) * open + givenLight(self);
    float hazy = hazeAt(place);
    bool unlit = meshKind.x == MATERIAL_UNLIT;
    inShade = unlit ? meshColour.rgb : toneMapped(shade, hazy);
    inSun = unlit ? meshColour.rgb : toneMapped(shade + albedo * sunlight * sun * (0.6 + 0.4 * open), hazy);
    if (isToCome(self))
        inShade = inSun = paleColour(self, normal);
#endif
#ifdef PASS_SCENE
    forShadow = shadowPlace(place, normal);
#endif
}
#elif defined(PASS_SHADOW)
void main() {}
#else
out vec4 result;

void main()
{
#ifdef PASS_SCENE
    result = vec4(mix(inShade, inSun, sunSeen(forShadow)), 1.0);
#else
    result = vec4(mix(inShade, inSun, 0.8), 1.0);
#endif
}
#endif
