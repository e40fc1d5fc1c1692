#include "character/view/widgets/terms_panel.h"

#include "character/report/glossary.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

namespace gamenight::character {

TermsPanel::TermsPanel(QWidget *parent)
    : QTextBrowser(parent)
{
    setObjectName(u"terms"_s);
    setAccessibleName(tr("In plain words"));
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    setTabChangesFocus(true);
    setFixedWidth(fontMetrics().height() * 13);
    explain({});
}

void TermsPanel::explain(const QString &text)
{
    constexpr int mostTerms = 7;
    QString html = u"<h3>%1</h3>"_s.arg(tr("In plain words"));
    const QList<Fact> terms = Glossary::termsIn(text, mostTerms);
    for (const Fact &term : terms) {
        html += u"<p><b>%1</b><br>%2</p>"_s.arg(term.label.toHtmlEscaped(), term.text.toHtmlEscaped());
    }
    setHtml(terms.isEmpty()
                ? html + u"<p>%1</p>"_s.arg(tr("Pick a line: the words of the rules that it uses are explained here."))
                : html);
}

} // namespace gamenight::character
