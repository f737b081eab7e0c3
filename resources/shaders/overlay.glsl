// Plain coloured triangles and lines: tools' marks on the ground, and the bounds that culling uses.
#include "frame.glsl"

VARYING vec4 painted;

#ifdef VERTEX
layout(location = 0) in vec3 place;
layout(location = 1) in vec4 tint;
uniform vec4 colour;

void main()
{
    // Drawn a little towards the eye, which keeps it out of the ground without moving it in the picture.
    gl_Position = toClip * vec4(mix(place, eye, 0.006), 1.0);
    painted = vec4(tint.rgb, 1.0) * tint.a * colour;
}
#else
out vec4 result;

void main()
{
    result = painted;
}
#endif
