// The reflection pass mirrors each vertex in the water that lies under it (game/scene/water_table.h).
#if defined(PASS_REFLECTION) && defined(VERTEX)
uniform sampler2D waterTable;

// The view turns all over about the sea's level, so what stands by higher water is first lowered by twice its height.
void placeInMirror(vec3 place)
{
    vec2 samples = (place.xz + SURROUND) / CELLS_PER_WATER_SAMPLE + 0.5;
    float level = textureLod(waterTable, samples / vec2(textureSize(waterTable, 0)), 0.0).r;
    gl_Position = toClip * vec4(place.x, place.y - 2.0 * level, place.z, 1.0);
    gl_ClipDistance[0] = place.y - level;
}
#endif
