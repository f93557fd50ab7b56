"""A name from a record or an old table may have a stack of accents."""


def test_a_page_draws_a_stack_as_one_accent_and_real_marks_whole(server, new_device):
    page = new_device()
    page.goto(server.url)
    draw = """async (text) => {
      const { render } = await importStatic("lib/dom.js");
      const line = document.createElement("p");
      render(line, text);
      return line.textContent;
    }"""
    assert page.evaluate(draw, "Z" + "\u0308\u200d" * 10 + "\u0301 လျှို့") == "Z\u0308 လျှို့"
