// What every shader knows about the view and the day. game/render/frame_uniforms.h has the same fields in this order.
layout(std140) uniform Frame {
    mat4 toClip;
    mat4 toShadow;   // to the clip space of the first cascade
    vec4 shadowFloor; // the plane of the picture's lowest ground, among the results of shadowPlace
    vec3 cascade;    // from there to the second: offset in xy, scale in z
    float shadowTexel; // in cells
    vec3 eye;
    float seconds;   // of game time
    vec3 toSun;
    float blend;
    vec3 sunlight;
    float shadowStrength;
    vec3 skylight;
    float snowLine;
    vec3 haze;
    float hazeBegins;
    vec3 zenith;
    float hazeEnds;
    vec3 viewRight;
    float snowCover;
    vec3 viewUp;
    float wind;
    vec3 target;
    float lamplight;
    vec2 pixel;      // one pixel, as a share of the picture
    vec2 spread;     // the tangents of half the field of view
    float freshness;
    float blossom;
    float fruit;
    float autumn;
    float leafFall;
    float rain;
    float snowfall;
    float mapSide;
    vec3 windward;
    float showSeconds; // for what moves only for show; it stands still under reduced motion
    vec4 openSea;      // 1 for each of the west, north, east and south that faces it
    float manyWaters;  // 1 on a land with falls or a sea
};

const float tau = 6.2831853;

// A number from 0 to 1 that looks random.
float scatter(uint bits)
{
    bits = (bits ^ (bits >> 16)) * 0x7FEB352Du;
    bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
    return float(bits >> 8) / 16777216.0;
}
