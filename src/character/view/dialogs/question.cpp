#include "character/view/dialogs/question.h"

#include "common/view/theme.h"

#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace gamenight::character {

QString askQuestion(QWidget *parent, const QString &question, const QList<Answer> &answers)
{
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    for (const Answer &answer : answers) {
        QPushButton *button = box.addButton(answer.label, QMessageBox::AcceptRole);
        button->setObjectName(answer.name);
        if (box.defaultButton() == nullptr) {
            box.setDefaultButton(button);
            makePrimary(button);
        }
    }
    box.exec();
    return box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole ? box.clickedButton()->objectName()
                                                                          : QString();
}

} // namespace gamenight::character
