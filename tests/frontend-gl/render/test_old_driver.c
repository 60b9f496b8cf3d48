/* Uses stub GL loaders, because only Mesa can be configured to report an old version. */
#include "tests/frontend-gl/render/render_fixture.h"

#include "frontend-gl/render/renderer.h"

#include <glad/gl.h>
#include <string.h>

static void *load_no_function(const char *) {
    return nullptr;
}

static const GLubyte *get_old_gl_string(GLenum name) {
    return (const GLubyte *)(name == GL_VERSION ? "2.1" : "");
}

static void *load_old_gl_function(const char *name) {
    return strcmp(name, "glGetString") == 0 ? (void *)get_old_gl_string : nullptr;
}

static void test_missing_driver_reports_the_required_version(void **) {
    error_info error = {};
    assert_null(renderer_create(load_no_function, "shaders", &error));
    assert_error_contains(error, "needs OpenGL 3.3");
}

static void test_old_driver_reports_the_required_version(void **) {
    error_info error = {};
    assert_null(renderer_create(load_old_gl_function, "shaders", &error));
    assert_true(GLAD_GL_VERSION_2_1);
    assert_error_contains(error, "needs OpenGL 3.3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_missing_driver_reports_the_required_version),
        cmocka_unit_test(test_old_driver_reports_the_required_version)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
