// Shows what one pass drew over the whole picture, with each pixel under its tint.
#include "frame.glsl"

VARYING vec2 uv;

#ifdef VERTEX
void main()
{
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D reflection; // the unit to which the texture is bound
uniform float relief;         // 1 for depths
uniform usampler2D tintPlaces;
uniform sampler2D tints;      // premultiplied
out vec4 result;

void main()
{
    // Depths keep their proportions, and their middle third is spread from white to black.
    vec2 size = vec2(textureSize(reflection, 0)) * pixel;
    vec2 fitted = relief > 0.0 ? (uv - 0.5) * max(size.x, size.y) / size + 0.5 : uv;
    vec4 texel = texture(reflection, fitted);
    vec3 colour = relief > 0.0 ? vec3(clamp(2.0 - texel.r * 3.0, 0.0, 1.0)) : texel.rgb + zenith * (1.0 - texel.a);
    vec4 tint = texelFetch(tints, ivec2(texture(tintPlaces, fitted).r, 0), 0);
    colour = tint.rgb + colour * (1.0 - tint.a);
    result = vec4(fitted == clamp(fitted, 0.0, 1.0) ? colour : vec3(0.1), 1.0);
}
#endif
