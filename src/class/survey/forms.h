/* Which questions are open to a student, and the forms that hold their answers. */
#pragma once

#include "class/stored.h"

typedef enum {
    STUDENT_IDLE,    /* only watches, or still has a finished game before them */
    STUDENT_WAITING, /* for the next game, or for play to begin in it */
    STUDENT_PLAYING,
    STUDENT_OUT,
} StudentStage;

typedef struct {
    const Room *room;
    const Person *person;
    const Table *table;
    StudentStage stage;
    SurveyForm *played;  /* the latest of those, or NULL */
    SurveyForm *current; /* for the game that they are in, or will play next; NULL while it would be empty */
    int current_number;
} Student;

Student student_of(const Room *room, const Person *person);
/* These give NULL if there is none. */
SurveyForm *form_numbered(const Survey *survey, int person, int number);
SurveyForm *student_form(const Student *student, int number);
/* Makes the current form if need be, and brings its table, treatment and round up to date. */
SurveyForm *form_follow(Student *student);
/* The round that the current form is for. */
int student_round(const Student *student);

/* Whether the question is meant for this student in the form with this number, answered or not. */
bool is_put_to(const Student *student, int form_number, const SurveyQuestion *question);
/* Their answer or skip, or NULL. An answer to a check counts for as long as the right one stays the same. */
const SurveyAnswer *answer_given(const Student *student, int form_number, const SurveyQuestion *question);
/* Of a check, by the options of the student's table; NULL where it is not asked. */
const char *right_choice(const Student *student, const SurveyQuestion *question);

/* Ties the current form of each student at the table to the game that has just ended there. */
void forms_close(Room *room, const Table *table, int game_number);
/* Before an export: brings all forms up to date, and gives their students pseudonyms. */
void forms_follow_all(Room *room);
/* Somebody is about to leave the class. One who was removed takes their free text with them. */
void forms_leave(Room *room, Person *person);
