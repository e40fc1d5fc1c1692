#include "slalom/view/cards/message_card.h"

#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"
#include "slalom/view/cards/card_art.h"
#include "slalom/view/cards/message.h"
#include "slalom/view/cards/name_box.h"
#include "slalom/view/cards/podium.h"
#include "slalom/view/field/sprites.h"
#include "slalom/view/run_text.h"
#include "slalom/view/slalom_actions.h"
#include "slalom/view/slalom_document.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace gamenight::slalom {

MessageCard::MessageCard(SlalomDocument &document, SlalomActions &actions, QWidget &field)
    : Card({}, &field)
    , m_document(document)
    , m_actions(actions)
    , m_field(field)
    , m_medal(new QLabel(this))
    , m_caption(addLabel("messageCaption", "caption"))
    , m_headline(addLabel("messageTitle", "figure"))
    , m_text(addLabel("messageText", "body"))
    , m_notes(addLabel("messageNotes", "muted"))
    , m_keys(new KeyPicture(this))
    , m_podium(new Podium(this))
    , m_times(new MedalRow(Qt::Horizontal, this))
    , m_name(new NameBox(document, field, this))
    , m_go(new QPushButton(this))
{
    setObjectName("messageCard");
    m_text->setFont(scaledFont(font(), 1.12));
    m_notes->setAlignment(Qt::AlignHCenter);
    m_keys->setObjectName("keyPicture");
    m_podium->setObjectName("podium");
    m_times->setObjectName("medalTimes");
    m_go->setObjectName("goButton");
    makePrimary(m_go);
    m_go->setFont(headingFont());
    m_go->setMinimumHeight(m_go->sizeHint().height() + space::small);
    connect(m_go, &QPushButton::clicked, actions.go, &QAction::trigger);

    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    for (QLabel *label : {m_caption, m_headline, m_text}) {
        words->addWidget(label);
    }
    auto *head = new QHBoxLayout;
    head->addWidget(m_medal);
    head->addLayout(words, 1);
    body()->setContentsMargins(space::large, space::medium, space::large, space::small);
    body()->addLayout(head);
    for (QWidget *part : std::initializer_list<QWidget *>{m_notes, m_keys, m_podium, m_times, m_name, m_go}) {
        body()->addWidget(part);
    }
    auto *others = new QHBoxLayout;
    for (std::size_t index = 0; index < m_others.size(); ++index) {
        auto *button = new QPushButton(this);
        button->setObjectName(u"otherButton%1"_s.arg(index + 1));
        setRole(button, "quiet");
        connect(button, &QPushButton::clicked, this, [this, index] { m_otherActions.at(index)->trigger(); });
        others->addWidget(button);
        m_others.at(index) = button;
    }
    body()->addLayout(others);
}

QLabel *MessageCard::addLabel(const char *name, const char *role)
{
    auto *label = new WrappedLabel(this);
    label->setObjectName(name);
    setRole(label, role);
    return label;
}

void MessageCard::refresh()
{
    m_name->refresh();
    if (m_document.run().needsTime()) {
        m_field.setAccessibleDescription({});
        return;
    }
    const Message message = Message::of(m_document);
    const CourseId &course = m_document.course();
    const bool cupOver = m_document.party() && m_document.party()->isOver();
    const bool ready = m_document.run().phase() == Phase::Ready && !cupOver;
    m_caption->setText(u"%1 · %2"_s.arg(RunText::table(course), course.code()));
    m_caption->setHidden(cupOver);
    m_headline->setText(message.title);
    m_text->setText(message.lines.join(u'\n'));
    m_text->setHidden(message.lines.isEmpty());
    m_notes->setText(message.notes.join(u'\n'));
    m_notes->setHidden(message.notes.isEmpty());
    for (QLabel *label : {m_caption, m_headline, m_text}) {
        label->setAlignment(message.medal == Medal::None ? Qt::AlignHCenter : Qt::AlignLeft);
    }
    m_keys->showKeys(course.info().tucks, m_document.jacket());
    m_keys->setVisible(ready);
    m_podium->setVisible(cupOver);
    if (cupOver) {
        m_podium->showParty(*m_document.party());
    }
    showMedals(message.medal);
    m_times->setVisible(!course.info().endless && !cupOver && m_document.run().phase() != Phase::Paused);
    showButtons(message.verb);

    setAccessibleName(message.title);
    setAccessibleDescription((message.lines + message.notes).join(u'\n'));
    m_field.setAccessibleDescription(QStringList{message.title, accessibleDescription(), m_go->text()}.join(u'\n'));
}

void MessageCard::showMedals(Medal earned)
{
    constexpr int medalSide = 80;
    m_medal->setHidden(earned == Medal::None);
    m_medal->setPixmap(medalPixmap(earned, medalSide, devicePixelRatio()));
    const std::optional<Par> &par = m_document.par();
    const auto time = [&par](int MedalTimes::*medal) {
        return par ? tr("%1 s").arg(RunText::clock(par->times.*medal)) : u"…"_s;
    };
    m_times->showEntries({{Medal::Bronze, tr("10 gates"), earned == Medal::Bronze},
                          {Medal::Silver, time(&MedalTimes::silver), earned == Medal::Silver},
                          {Medal::Gold, time(&MedalTimes::gold), earned == Medal::Gold}});
}

void MessageCard::showButtons(const QString &verb)
{
    const auto label = [this](const QString &text, Control control) {
        //: What a button does, and the key that does the same.
        return tr("%1 (%2)").arg(text, m_document.settings().keys.keyNames(control));
    };
    m_go->setText(plainLabel(label(verb, Control::Go)));

    const Phase phase = m_document.run().phase();
    const bool isDay = m_document.course().day().isValid();
    const bool again = phase == Phase::Paused || m_document.goesOnToNextCourse();
    m_otherActions = {again ? m_actions.retry : m_actions.newCourse, m_actions.showMe};
    if (m_document.party()) {
        m_otherActions = {m_actions.party, nullptr};
    } else if (isDay && !again) {
        m_otherActions.front() = m_actions.copyResult->isEnabled() ? m_actions.copyResult : nullptr;
    }
    for (std::size_t index = 0; index < m_others.size(); ++index) {
        const QAction *action = m_otherActions.at(index);
        m_others.at(index)->setVisible(action != nullptr);
        if (action != nullptr) {
            const bool hasKey = action == m_actions.retry || action == m_actions.newCourse;
            const Control control = action == m_actions.retry ? Control::Retry : Control::NewCourse;
            m_others.at(index)->setText(plainLabel(hasKey ? label(action->iconText(), control) : action->iconText()));
        }
    }
}

} // namespace gamenight::slalom
