#include "character/view/dialogs/step_dialog.h"

#include "character/model/guided_path.h"
#include "character/view/character_document.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace gamenight::character {

StepDialog::StepDialog(CharacterDocument &document, const QString &title, const QString &hint, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_progress(new QLabel)
    , m_body(new QVBoxLayout)
    , m_tools(new QHBoxLayout)
    , m_next(namedButton(u"next"_s, tr("&Next"), "primary"))
{
    setWindowTitle(shortened(title, 70));
    m_progress->setObjectName(u"progress"_s);
    m_progress->setTextFormat(Qt::PlainText);
    m_next->setToolTip(tr("Keep this, and go on to the next open choice"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    auto *head = new QHBoxLayout;
    head->addWidget(plainTextLabel(shortened(hint, 400), u"muted"_s), 1);
    head->addWidget(m_progress);
    auto *foot = new QHBoxLayout;
    foot->addLayout(m_tools);
    foot->addStretch();
    foot->addWidget(buttons);
    foot->addWidget(m_next);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(space::small);
    column->addLayout(head);
    column->addLayout(m_body, 1);
    column->addLayout(foot);
    addHeading(*this, "spark");

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_next, &QPushButton::clicked, this, [this] { done(goOn); });
}

void StepDialog::setSeen(const QStringList &keys)
{
    m_seen = keys;
    orderTabsByLayout(layout());
    showWhatFollows();
}

Character StepDialog::preview() const
{
    Character character = m_document.character();
    applyTo(character);
    return character;
}

void StepDialog::showWhatFollows()
{
    const Character character = preview();
    const bool more = !nextStep(character, deriveSheet(character, m_document.rules()), m_seen).isEmpty();
    m_next->setVisible(more);
    m_ok->setText(more ? tr("&Stop here") : tr("&Done"));
    setRole(m_ok, more ? "" : "primary");
    (more ? m_next : m_ok)->setDefault(true);
}

void StepDialog::pressMainButton()
{
    (m_next->isHidden() ? m_ok : m_next)->click();
}

QPushButton *StepDialog::addTool(const QString &name, const QString &text)
{
    QPushButton *button = namedButton(name, text, "quiet");
    m_tools->addWidget(button);
    return button;
}

} // namespace gamenight::character
