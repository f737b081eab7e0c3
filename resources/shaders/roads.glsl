// Roads on the land, cut from how near each of its layers' centre lines are (RoadSample in game/scene/ground.h).

const float roadReach = 1.5;
const float roadHalfWidth = 0.56;

// How much of a pixel lies within so many cells of a line.
float within(float limit, float gap, float pixelCells)
{
    return clamp((limit - gap) / pixelCells + 0.5, 0.0, 1.0);
}

// `square` is how far the ground is paved already, which leaves no kerb. `swept` is how much road there is.
vec3 withRoads(vec3 colour, vec4 gaps, vec4 noise, float square, float pixelCells, out float swept)
{
    float fine = clamp(1.6 - pixelCells * 9.0, 0.0, 1.0);
    float edge = gaps.x + noise.r * 0.1;
    float track = within(roadHalfWidth, edge, pixelCells + 0.02) * (1.0 - square);
    float verge = within(roadHalfWidth + 0.1, edge, pixelCells + 0.25) * (1.0 - square);
    float rut = clamp(1.0 - abs(gaps.x - 0.29) * 9.0, 0.0, 1.0) * (0.7 + noise.a) * fine;
    colour = mix(colour, vec3(0.40, 0.39, 0.24), verge * 0.5);
    colour = mix(colour, vec3(0.60, 0.51, 0.36) * (1.0 + noise.r * 0.13 + noise.b * 0.05 - rut * 0.11), track);

    float paved = within(roadHalfWidth, gaps.y, pixelCells) * (1.0 - square);
    float kerb = 1.0 - within(roadHalfWidth - 0.11, gaps.y, pixelCells);
    float gutter = 1.0 - within(roadHalfWidth - 0.15, gaps.y, pixelCells);
    vec3 stone = vec3(0.57, 0.56, 0.49) * (1.0 + noise.b * 0.5) * (1.0 - 0.2 * gutter * fine);
    swept = max(track, paved);
    return mix(colour, mix(stone, vec3(0.67, 0.65, 0.58) * (1.0 + noise.g * 0.2), kerb * fine), paved);
}

// Work is chalked out with a solid line, and a plan with a broken one. From afar either is a stripe that stays wide
// enough to see.
vec3 withChalk(vec3 colour, vec4 gaps, vec2 place, float pixelCells)
{
    float gap = min(gaps.z, gaps.w);
    bool isPlan = gaps.w < gaps.z;
    float width = min(max(roadHalfWidth, pixelCells * 1.6), roadReach - 0.2);
    float soft = min(pixelCells, 0.3);
    float inside = within(width, gap, soft);
    float rim = 1.0 - within(width - max(0.07, pixelCells * 1.2), gap, soft);
    vec2 dashes = abs(fract(place * 1.25) - 0.5);
    float broken = isPlan && pixelCells < 0.2 ? step(0.16, min(dashes.x, dashes.y) + 0.06) : 1.0;
    vec3 chalk = isPlan ? vec3(0.80, 0.88, 0.97) : vec3(0.93, 0.84, 0.60);
    return mix(colour, chalk, inside * (0.22 + 0.68 * rim * broken));
}
