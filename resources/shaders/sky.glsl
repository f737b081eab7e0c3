// The sky, behind everything. It is haze at the horizon and below, where the land fades into it. The camera never looks
// far up, so the blue is brought down to meet it.
#include "frame.glsl"
#include "light.glsl"

VARYING vec3 direction;

#ifdef VERTEX
void main()
{
    vec2 place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(place, 1.0, 1.0);
    direction = viewRight * place.x * spread.x + viewUp * place.y * spread.y - cross(viewRight, viewUp);
}
#else
out vec4 result;

void main()
{
    result = vec4(skyTowards(normalize(direction * vec3(1.0, 4.0, 1.0))), 1.0);
}
#endif
